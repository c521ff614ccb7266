package dev.runboard.queue;

import dev.runboard.queue.Place.Needs;
import dev.runboard.queue.Place.Phase;
import org.jspecify.annotations.Nullable;

/**
 * What a holder has to say of one job, taken before the line is edited.
 *
 * @param sealed its place is of no more use
 */
record Report(
        String run, Needs needs, boolean tied, @Nullable String cancelReason, boolean over, boolean sealed) {
    Place applyTo(Place found, @Nullable String holderName) {
        Place place = found.waiting() ? found.needing(needs, holderName) : found;
        if (!tied) {
            place = place.on(place.terms().untied());
        }
        if (cancelReason != null) {
            place = place.cancelled(cancelReason);
        }
        if (over) {
            return place.in(Phase.OVER);
        }
        return place.phase() == Phase.OPENING ? place.in(Phase.WAITING) : place;
    }
}
