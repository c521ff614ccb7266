package dev.runboard.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test's row in the outline. Its attempts and steps are its detail, which is asked for apart.
 *
 * @param identity stable across runs; {@code Feature/Scenario} for a scenario
 * @param startedAt of its latest attempt, since a rerun may come long after the first
 * @param message why it failed, was skipped or was cancelled; a long one is cut
 */
public record TestCase(
        long id,
        @Nullable Long group,
        String identity,
        String name,
        @Nullable String description,
        List<String> tags,
        Outcome outcome,
        int attempts,
        @Nullable Long startedAt,
        @Nullable Long endedAt,
        @Nullable String message,
        @Nullable String errorType)
        implements Entity {}
