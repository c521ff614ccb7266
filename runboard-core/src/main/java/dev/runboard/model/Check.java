package dev.runboard.model;

/** A named assertion of a step. A polling one is overwritten with each interim value. */
public record Check(long id, long step, long at, Verdict verdict, Comparison comparison) implements Entity {}
