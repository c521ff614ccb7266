/** The Micronaut adapter. It translates requests and responses, and holds no route and no rule. */
@NullMarked
package dev.runboard.micronaut;

import org.jspecify.annotations.NullMarked;
