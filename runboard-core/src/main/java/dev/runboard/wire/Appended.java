package dev.runboard.wire;

/** The answer to a batch of events: how many were new, and the log's length after them. */
public record Appended(int accepted, long cursor) {}
