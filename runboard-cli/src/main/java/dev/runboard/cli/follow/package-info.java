/** The commands that wait for a run's verdict, and leave it in files for a CI job. */
@NullMarked
package dev.runboard.cli.follow;

import org.jspecify.annotations.NullMarked;
