/** The console in a real Chromium. */
@NullMarked
package dev.runboard.benchmarks.browser;

import org.jspecify.annotations.NullMarked;
