/** The command that reviews a run. */
@NullMarked
package dev.runboard.cli.review;

import org.jspecify.annotations.NullMarked;
