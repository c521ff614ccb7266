package dev.runboard.wire;

import dev.runboard.model.Publication;
import org.jspecify.annotations.Nullable;

/**
 * The answer for one run of a {@link PublishRequest}.
 *
 * @param publication absent if it was refused
 * @param reason why it was refused
 */
public record PublishAnswer(
        String run,
        PublishOutcome outcome,
        @Nullable Publication publication,
        @Nullable String reason) {}
