/** The scenarios that can be seen, and those among them that may be executed. */
@NullMarked
package dev.runboard.catalog;

import org.jspecify.annotations.NullMarked;
