package dev.runboard.wire;

import java.util.List;

/** The runners that a board knows, by suite. */
public record RunnerList(List<RunnerEntry> runners) {}
