/** Who may say what about a run that did not pass, and when. */
@NullMarked
package dev.runboard.review;

import org.jspecify.annotations.NullMarked;
