/** Translates servlet requests and responses, and holds no route and no rule. */
@NullMarked
package dev.runboard.servlet.bridge;

import org.jspecify.annotations.NullMarked;
