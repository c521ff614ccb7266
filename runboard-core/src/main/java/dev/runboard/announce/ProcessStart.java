package dev.runboard.announce;

import java.time.Instant;
import java.util.Optional;

/**
 * Tells a process from a later one with the same id.
 *
 * @param at epoch milliseconds; zero if the system does not say
 * @param afterBoot the same, counted from the machine's first process. On Linux {@code at} moves when the clock is set,
 *     as it often is after a sleep, and this does not.
 */
record ProcessStart(long at, long afterBoot) {

    /** Empty if there is no such process. */
    static Optional<ProcessStart> of(long pid) {
        return startOf(pid).map(at -> new ProcessStart(at, at - startOf(1).orElse(0L)));
    }

    boolean isSameAs(ProcessStart other) {
        return at == other.at || afterBoot == other.afterBoot;
    }

    private static Optional<Long> startOf(long pid) {
        return ProcessHandle.of(pid)
                .map(process -> process.info().startInstant().orElse(Instant.EPOCH))
                .map(Instant::toEpochMilli);
    }
}
