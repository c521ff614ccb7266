package dev.runboard.wire;

/** The answer to a {@link StartRequest}. */
public record StartedRun(String id) {}
