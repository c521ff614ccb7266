/** Recordings: what the reducer made of a run's log over time, for a page to replay with no server. */
@NullMarked
package dev.runboard.recording;

import org.jspecify.annotations.NullMarked;
