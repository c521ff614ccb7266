package dev.runboard.wire;

/**
 * One attempt at a browser scenario, for the page to execute.
 *
 * @param module its path below {@code api/runs/{id}/modules/}
 * @param entry the export that declares the steps
 */
public record BrowserTurn(
        long id,
        long test,
        String scenario,
        int attempt,
        String module,
        String entry,
        long timeoutMillis,
        long cleanupTimeoutMillis) {}
