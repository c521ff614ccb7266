/** One class per benchmark, and the command that runs them. */
@NullMarked
package dev.runboard.benchmarks;

import org.jspecify.annotations.NullMarked;
