/** Keeps a board's Event Model in step with a file or a Maven project. */
@NullMarked
package dev.runboard.cli.modelwatch;

import org.jspecify.annotations.NullMarked;
