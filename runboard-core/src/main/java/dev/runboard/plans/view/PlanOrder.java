package dev.runboard.plans.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The order in which a plan launches its runs and lists them. */
public enum PlanOrder {
    /** One scenario at a time. Not for a ladder. */
    @JsonProperty("byScenario")
    BY_SCENARIO,
    /** One variant at a time or, on a ladder, variant by variant. */
    @JsonProperty("byVariant")
    BY_VARIANT,
    /** Rung by rung. Only for a ladder. */
    @JsonProperty("byRung")
    BY_RUNG
}
