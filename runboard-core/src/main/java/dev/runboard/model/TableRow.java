package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table comparison. Each side is an object keyed by column.
 *
 * @param differing the columns whose cells differ
 */
public record TableRow(
        RowVerdict verdict,
        @Nullable JsonNode expected,
        @Nullable JsonNode actual,
        List<String> differing) {
    public TableRow {
        Required.field("verdict", verdict);
        differing = Required.list("differing", differing);
    }
}
