/** Resident runners as a board knows them: their tests, their long polls, and the commands that the queue sends. */
@NullMarked
package dev.runboard.runners;

import org.jspecify.annotations.NullMarked;
