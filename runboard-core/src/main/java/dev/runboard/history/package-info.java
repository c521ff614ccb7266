/** Searches, filters and sorts the stored runs, from an index of their summaries. */
@NullMarked
package dev.runboard.history;

import org.jspecify.annotations.NullMarked;
