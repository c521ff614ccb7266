package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * The build of an application that is running.
 *
 * @param commit what it was built from, in full or abbreviated
 */
public record Release(@Nullable String version, @Nullable String commit) {}
