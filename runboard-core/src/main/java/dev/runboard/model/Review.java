package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * A person's word on a run that did not pass. It never changes the outcome.
 *
 * @param note masked, and possibly empty
 * @param selfGiven whether {@code by} is a name that the person gave, and not a user of the host
 * @param revision counts a run's reviews from 1
 */
public record Review(
        ReviewClass verdict, String note, @Nullable String by, boolean selfGiven, long at, int revision) {
    public Review {
        Required.field("verdict", verdict);
        Required.field("note", note);
    }
}
