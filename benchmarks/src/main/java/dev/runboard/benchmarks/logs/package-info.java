/** Seeded logs, and the work on them that needs no host. */
@NullMarked
package dev.runboard.benchmarks.logs;

import org.jspecify.annotations.NullMarked;
