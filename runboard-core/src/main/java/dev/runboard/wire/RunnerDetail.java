package dev.runboard.wire;

import java.util.List;

/** A runner with the tests that it has registered, in their order. */
public record RunnerDetail(RunnerEntry runner, List<RunnerTest> tests) {}
