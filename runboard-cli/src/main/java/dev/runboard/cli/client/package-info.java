/** Finds a board and calls its HTTP API. */
@NullMarked
package dev.runboard.cli.client;

import org.jspecify.annotations.NullMarked;
