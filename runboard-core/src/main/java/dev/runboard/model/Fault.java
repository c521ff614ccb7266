package dev.runboard.model;

/** A failure that belongs to no test. It fails the run. */
public record Fault(long id, long at, String name, Failure failure) implements Entity {}
