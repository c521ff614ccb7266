package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link BrowserReport}. With no field, the page carries on or asks again.
 *
 * @param stop why the page must stop its turn and clean up
 * @param released those of the report's halts that the page may leave
 */
public record BrowserOrders(
        @Nullable BrowserTurn turn,
        @Nullable String stop,
        @Nullable List<BrowserHalt> released) {
    public BrowserOrders(@Nullable BrowserTurn turn, @Nullable String stop) {
        this(turn, stop, null);
    }
}
