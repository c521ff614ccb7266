package dev.runboard.wire;

import java.util.List;

/** The branches and environments of the latest runs, to narrow a history or a trend to. */
public record TrendChoices(List<String> branches, List<String> environments) {}
