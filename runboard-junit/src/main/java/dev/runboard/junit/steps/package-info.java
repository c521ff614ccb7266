/** The scenario API in Jupiter tests. {@link dev.runboard.junit.steps.Scenarios} is the way in. */
@NullMarked
package dev.runboard.junit.steps;

import org.jspecify.annotations.NullMarked;
