package dev.runboard.settings;

import java.time.Duration;

/**
 * The {@code runboard.queue.*} settings.
 *
 * @param enabled false where no run waits for another
 * @param staleAfter how long ago a run may have been queued and still come back after a restart; zero for any time
 */
public record QueueSettings(boolean enabled, int concurrency, Duration staleAfter) {
    static QueueSettings read(SettingReader in) {
        return new QueueSettings(
                in.flag("queue.enabled", true),
                in.number("queue.concurrency", 1, 1, 64),
                Duration.ofMinutes(in.number("queue.stale-minutes", 60, 0, 100_000)));
    }
}
