package dev.runboard.recording;

import dev.runboard.model.Changes;
import java.util.List;

/**
 * What changed in one stretch of a run.
 *
 * @param at milliseconds from the start of the recording; it never goes back, and frames may share one
 * @param clock what the publisher's own clock read then, which is the clock of the times in its entities
 * @param changes the outline's, then those of each test whose detail changed
 */
public record Frame(long at, long clock, List<Changes> changes) {}
