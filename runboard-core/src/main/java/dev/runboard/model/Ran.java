package dev.runboard.model;

/** How many of the steps or iterations in something have started, and how many of those failed or got stuck. */
public record Ran(int started, int failed) {}
