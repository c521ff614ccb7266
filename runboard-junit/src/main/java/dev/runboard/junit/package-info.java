/** Ties Jupiter tests to the slices of an Event Model. */
@NullMarked
package dev.runboard.junit;

import org.jspecify.annotations.NullMarked;
