package dev.runboard.wire;

/** The answer of {@code api/ping}. */
public record Ping(String product, int wire) {}
