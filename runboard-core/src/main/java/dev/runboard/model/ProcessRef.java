package dev.runboard.model;

/** A process of the publisher's machine. Its start tells it from any other that has, or had, the same number. */
public record ProcessRef(long pid, long startedAt) {}
