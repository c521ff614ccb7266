package dev.runboard.plans.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether a plan goes on by itself once somebody has topped it up. */
public enum AutoTopUp {
    @JsonProperty("off")
    OFF,
    /** Each run that ends makes room for the next. */
    @JsonProperty("asRunsEnd")
    AS_RUNS_END,
    /** The same, but a failure keeps its place among the runs in flight until it is reviewed. */
    @JsonProperty("asReviewed")
    AS_REVIEWED
}
