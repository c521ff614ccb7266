/** One application's board: its catalog, queue and runs, put together. It knows nothing of HTTP. */
@NullMarked
package dev.runboard.board;

import org.jspecify.annotations.NullMarked;
