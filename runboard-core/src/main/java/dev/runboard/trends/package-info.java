/**
 * What many runs say together: a test's history, a suite's trend and its flaky tests. The answers come from summaries and
 * from an index that keeps each test's results side by side, so they read no log.
 */
@NullMarked
package dev.runboard.trends;

import org.jspecify.annotations.NullMarked;
