/** The bank example as a process of its own, with scenarios made for measuring. */
@NullMarked
package dev.runboard.benchmarks.host;

import org.jspecify.annotations.NullMarked;
