/** Timings, and the table that they end in. */
@NullMarked
package dev.runboard.benchmarks.table;

import org.jspecify.annotations.NullMarked;
