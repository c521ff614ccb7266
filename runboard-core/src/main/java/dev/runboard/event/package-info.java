/** The vocabulary that every producer of results speaks. A run's log is a sequence of these events. */
@NullMarked
package dev.runboard.event;

import org.jspecify.annotations.NullMarked;
