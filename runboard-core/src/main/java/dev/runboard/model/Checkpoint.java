package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A progress point that a step, or the application code beneath it, passed. */
public record Checkpoint(
        long id, long step, long at, String name, @Nullable JsonNode value) implements Entity {}
