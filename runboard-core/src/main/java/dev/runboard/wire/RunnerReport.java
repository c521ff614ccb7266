package dev.runboard.wire;

import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/**
 * A runner's poll, which is also its heartbeat.
 *
 * @param running the run whose command it has taken and not finished
 * @param finished the end of a command; it is repeated until a poll that carries it has been answered
 */
public record RunnerReport(
        String instance,
        RunnerState state,
        @Nullable String running,
        @Nullable CommandResult finished) {
    public RunnerReport {
        Required.field("instance", instance);
        Required.field("state", state);
    }
}
