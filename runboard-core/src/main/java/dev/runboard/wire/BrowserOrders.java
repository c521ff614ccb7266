package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link BrowserReport}. With neither field, the page carries on or asks again.
 *
 * @param stop why the page must stop its turn and clean up
 */
public record BrowserOrders(
        @Nullable BrowserTurn turn, @Nullable String stop) {}
