package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * A file that a test left.
 *
 * @param file its name below {@code api/runs/{id}/attachments/}
 */
public record Attachment(
        long id,
        long attempt,
        @Nullable Long step,
        long at,
        String name,
        @Nullable String mediaType,
        long size,
        String file)
        implements Entity {}
