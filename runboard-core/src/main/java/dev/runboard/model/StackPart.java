package dev.runboard.model;

/** Lines of a stack trace that follow one another and are of one kind. */
public record StackPart(StackPartKind kind, int lines) {}
