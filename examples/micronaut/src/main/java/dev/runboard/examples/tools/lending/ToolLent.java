package dev.runboard.examples.tools.lending;

/** A member has taken a tool. */
record ToolLent(long tool) {}
