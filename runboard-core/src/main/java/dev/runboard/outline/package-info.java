/**
 * A run's outline in a compact form: gzipped chunks of columns, of which the first is enough to draw the run. It knows
 * nothing of where the chunks are kept or how they travel.
 */
@NullMarked
package dev.runboard.outline;

import org.jspecify.annotations.NullMarked;
