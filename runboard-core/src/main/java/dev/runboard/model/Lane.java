package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/** One publisher's share of a run, such as a worker process. */
public record Lane(
        long id, String name, long openedAt, @Nullable Long closedAt) implements Entity {}
