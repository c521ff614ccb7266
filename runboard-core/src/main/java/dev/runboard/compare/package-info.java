/** What differs between two finished runs, or between a run and those before it. It reads only outlines. */
@NullMarked
package dev.runboard.compare;

import org.jspecify.annotations.NullMarked;
