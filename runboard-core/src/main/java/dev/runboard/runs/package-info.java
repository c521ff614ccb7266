/** The runs of an application: appending to them, reading their state, listing them, and noticing when one falls silent. */
@NullMarked
package dev.runboard.runs;

import org.jspecify.annotations.NullMarked;
