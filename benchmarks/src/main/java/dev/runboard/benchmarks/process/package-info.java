/** Other programs, and the folders that they work in. */
@NullMarked
package dev.runboard.benchmarks.process;

import org.jspecify.annotations.NullMarked;
