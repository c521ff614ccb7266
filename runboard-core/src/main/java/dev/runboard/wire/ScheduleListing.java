package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All schedules of an application.
 *
 * @param notFiring why this instance fires none, and the remedy
 * @param readOnly why none can be saved here
 * @param schedules by their next tick, the soonest first
 * @param problems declarations and files that were left out, and why
 * @param total how many scenarios the catalog has; {@code unscheduled} of them are in no schedule
 */
public record ScheduleListing(
        String environment,
        @Nullable String notFiring,
        @Nullable String readOnly,
        List<ScheduleEntry> schedules,
        List<ScheduledScenario> scheduled,
        int total,
        int unscheduled,
        List<String> problems) {}
