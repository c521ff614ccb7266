package dev.runboard.wire;

/** Another of the team's boards. */
public record BoardLink(String name, String url) {}
