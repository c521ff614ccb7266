package dev.runboard.examples.tools.lending;

/** A tool is on the shelf again. */
record ToolReturned(long tool) {}
