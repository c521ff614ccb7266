/** The {@code runboard.*} settings: where they come from, their defaults, and what is said when one is invalid. */
@NullMarked
package dev.runboard.settings;

import org.jspecify.annotations.NullMarked;
