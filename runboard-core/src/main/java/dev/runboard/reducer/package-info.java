/**
 * The one place where events become state. It has no clock and does no I/O, and an event costs constant time or the
 * depth of the test tree.
 */
@NullMarked
package dev.runboard.reducer;

import org.jspecify.annotations.NullMarked;
