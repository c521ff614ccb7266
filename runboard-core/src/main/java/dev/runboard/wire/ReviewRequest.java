package dev.runboard.wire;

import dev.runboard.model.Required;
import dev.runboard.model.ReviewClass;
import org.jspecify.annotations.Nullable;

/**
 * A review, as a person sends it.
 *
 * @param revision of the latest review that they have seen; absent or 0 if they have seen none
 * @param endedAt of the run as they saw it; absent for whichever ending is the latest
 * @param name what they call themselves; heeded only if neither the host nor the sign-in says who they are
 */
public record ReviewRequest(
        ReviewClass verdict,
        @Nullable String note,
        @Nullable Integer revision,
        @Nullable Long endedAt,
        @Nullable String name) {
    public ReviewRequest {
        Required.field("verdict", verdict);
    }
}
