/** Makes one model of what its sources say. It has no clock and no I/O, and the order of its input does not matter. */
@NullMarked
package dev.runboard.eventmodel.merge;

import org.jspecify.annotations.NullMarked;
