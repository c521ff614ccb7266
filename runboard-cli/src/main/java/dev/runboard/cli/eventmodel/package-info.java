/** The commands that push an Event Model, read it, and judge its coverage. */
@NullMarked
package dev.runboard.cli.eventmodel;

import org.jspecify.annotations.NullMarked;
