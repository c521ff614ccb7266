/** Suites of extreme shapes, at a usual size and at ten times that, through each interface that users call. */
@NullMarked
package dev.runboard.benchmarks.shapes;

import org.jspecify.annotations.NullMarked;
