package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link RunnerReport}. With neither field, the runner just polls again.
 *
 * @param command repeated until a report names its run as running or finished
 * @param cancel the run to stop
 */
public record RunnerOrders(
        @Nullable RunnerCommand command, @Nullable String cancel) {}
