/** Judges a merged model by a run. */
@NullMarked
package dev.runboard.eventmodel.coverage;

import org.jspecify.annotations.NullMarked;
