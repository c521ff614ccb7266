package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link StartRequest}.
 *
 * @param browser present when the page that asked has scenarios to execute
 */
public record StartedRun(String id, @Nullable BrowserTicket browser) {}
