package dev.runboard.model;

/** Step {@code to} read the value that step {@code from} produced. */
public record Edge(long id, long attempt, long from, long to) implements Entity {}
