package dev.runboard.wire;

import dev.runboard.model.Release;
import org.jspecify.annotations.Nullable;

/** The application can take a run, and is the release that was asked for, if one was. */
public record Ready(
        String application, String environment, @Nullable Release release) {}
