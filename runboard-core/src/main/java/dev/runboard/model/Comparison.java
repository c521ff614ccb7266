package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * What a check compared.
 *
 * @param operator reads between the name and the expected value: "is", "contains", "is at least"
 * @param soft whether the step goes on after this check fails
 * @param polls how often the actual value was read, for a check that waits
 * @param judgement present if a judge decides the check
 */
public record Comparison(
        String name,
        String operator,
        @Nullable JsonNode expected,
        @Nullable JsonNode actual,
        boolean soft,
        @Nullable Integer polls,
        @Nullable TableComparison table,
        @Nullable SourcePointer source,
        @Nullable Judgement judgement) {
    public Comparison {
        Required.field("name", name);
        Required.field("operator", operator);
    }

    public Comparison(
            String name,
            String operator,
            @Nullable JsonNode expected,
            @Nullable JsonNode actual,
            boolean soft,
            @Nullable Integer polls,
            @Nullable TableComparison table,
            @Nullable SourcePointer source) {
        this(name, operator, expected, actual, soft, polls, table, source, null);
    }
}
