/** {@code runboard resident}: offers a project's tests to a board, and runs those that the board asks for. */
@NullMarked
package dev.runboard.cli.resident;

import org.jspecify.annotations.NullMarked;
