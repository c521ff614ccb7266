/** Processes that a command starts, and must not leave behind. */
@NullMarked
package dev.runboard.cli.child;

import org.jspecify.annotations.NullMarked;
