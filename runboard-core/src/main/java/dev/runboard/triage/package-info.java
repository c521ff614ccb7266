/** Answers what failed, why, and which tests are flaky, from the outlines of runs and the details of single tests. */
@NullMarked
package dev.runboard.triage;

import org.jspecify.annotations.NullMarked;
