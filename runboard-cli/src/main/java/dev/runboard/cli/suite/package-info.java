/** Chooses the project that a command means, and {@code runboard watch}, which only keeps it built. */
@NullMarked
package dev.runboard.cli.suite;

import org.jspecify.annotations.NullMarked;
