package dev.runboard.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.wire.Rhythm;
import dev.runboard.wire.Timing;
import org.jspecify.annotations.Nullable;

/** Tells the builder what its choices come to, so that the page needs to know nothing of crons. */
public final class Timings {
    private Timings() {}

    public static Timing of(String cron, @Nullable String zone, long now) {
        return Timetable.of(cron, requireNonNullElse(zone, "UTC")).timing(now);
    }

    public static Timing of(Rhythm rhythm, @Nullable String zone, long now) {
        return of(Rhythms.cron(rhythm), zone, now);
    }
}
