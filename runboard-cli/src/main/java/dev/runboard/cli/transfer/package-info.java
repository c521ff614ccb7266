/** The commands that take result files to a board, and runs from it. */
@NullMarked
package dev.runboard.cli.transfer;

import org.jspecify.annotations.NullMarked;
