/** The Event Models of one board: their sources gathered, kept, and merged when somebody asks. */
@NullMarked
package dev.runboard.eventmodel.served;

import org.jspecify.annotations.NullMarked;
