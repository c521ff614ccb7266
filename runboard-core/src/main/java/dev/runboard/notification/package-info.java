/** News of runs, for the page, for the host's listeners and for the board's own parts. */
@NullMarked
package dev.runboard.notification;

import org.jspecify.annotations.NullMarked;
