package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schedule as it stands.
 *
 * @param label what it runs, in words
 * @param declaredAt the configuration key that declares it; absent for one that was saved
 * @param readOnly why it cannot be changed here, and where it can
 * @param elsewhere it is for another environment than this application's
 * @param problem why its next tick would be refused
 * @param next its next tick here; absent if it has none
 * @param ticks the recent ones, newest first
 */
public record ScheduleEntry(
        String id,
        String label,
        ScheduledWork work,
        Timing timing,
        @Nullable String environment,
        int revision,
        @Nullable String savedBy,
        @Nullable Long savedAt,
        @Nullable String declaredAt,
        @Nullable String readOnly,
        boolean elsewhere,
        @Nullable String problem,
        @Nullable Long next,
        List<Tick> ticks) {}
