package dev.runboard.wire;

import dev.runboard.model.RunMode;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link StartRequest}.
 *
 * @param browser present when the page that asked has scenarios to execute
 * @param mode the one that a runner's run got, which is cold where warm is not offered
 * @param missing a sentence on the tests of a re-run that are left out, as they have been renamed or removed since
 */
public record StartedRun(
        String id,
        @Nullable BrowserTicket browser,
        @Nullable RunMode mode,
        @Nullable String missing) {
    public StartedRun(String id, @Nullable BrowserTicket browser) {
        this(id, browser, null, null);
    }
}
