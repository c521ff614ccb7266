package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/** What tells the {@link SourceFile}s of a run apart. */
public record SourceName(String file, @Nullable String module) {}
