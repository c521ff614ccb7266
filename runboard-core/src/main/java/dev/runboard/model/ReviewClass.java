package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a person found to be the cause of a run that did not pass. */
public enum ReviewClass {
    @JsonProperty("productBug")
    PRODUCT_BUG,
    @JsonProperty("testBug")
    TEST_BUG,
    @JsonProperty("environment")
    ENVIRONMENT,
    @JsonProperty("flaky")
    FLAKY
}
