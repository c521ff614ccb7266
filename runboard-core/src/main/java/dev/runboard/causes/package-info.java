/** Which failures have one cause, judged by the rows of a run's outline alone. */
@NullMarked
package dev.runboard.causes;

import org.jspecify.annotations.NullMarked;
