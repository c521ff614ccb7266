package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A labelled value that was kept for the reader, by a step or by the test itself. */
public record Note(
        long id,
        long attempt,
        @Nullable Long step,
        long at,
        String label,
        @Nullable JsonNode value) implements Entity {}
