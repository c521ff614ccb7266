package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * The latest attempt to publish a run.
 *
 * @param location where the sink put the report
 * @param problem why it failed
 */
public record Publication(
        PublicationState state,
        long at,
        @Nullable String by,
        @Nullable String location,
        @Nullable String problem) {
    public Publication {
        Required.field("state", state);
    }
}
