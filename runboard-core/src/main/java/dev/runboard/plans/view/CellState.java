package dev.runboard.plans.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What the results of a cell say so far. */
public enum CellState {
    /** The scenario lacks this variant, so there is nothing to run. */
    @JsonProperty("empty")
    EMPTY,
    @JsonProperty("untried")
    UNTRIED,
    @JsonProperty("passing")
    PASSING,
    /** It has both passed and failed, or passed on a retry. */
    @JsonProperty("flaky")
    FLAKY,
    @JsonProperty("failing")
    FAILING
}
