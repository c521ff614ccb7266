package dev.runboard.wire;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a browser scenario, for the page to execute.
 *
 * @param module its path below {@code api/runs/{id}/modules/}
 * @param entry the export that declares the steps
 * @param debug present if the page must ask leave for each step
 */
public record BrowserTurn(
        long id,
        long test,
        String scenario,
        @Nullable String variant,
        Map<String, JsonNode> parameters,
        int attempt,
        String module,
        String entry,
        long timeoutMillis,
        long cleanupTimeoutMillis,
        @Nullable Boolean debug) {}
