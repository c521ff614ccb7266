package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A labelled value that a step kept for the reader. */
public record Note(
        long id, long step, long at, String label, @Nullable JsonNode value) implements Entity {}
