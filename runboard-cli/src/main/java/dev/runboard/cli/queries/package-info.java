/** The commands that ask a board one question. */
@NullMarked
package dev.runboard.cli.queries;

import org.jspecify.annotations.NullMarked;
