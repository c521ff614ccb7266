package dev.runboard.wire;

/** How many finished runs a suite keeps on the board, and how many days an ejected one stays. Zero is no limit. */
public record Retention(int runs, int days) {}
