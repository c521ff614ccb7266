package dev.runboard.wire;

import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/**
 * Creates or changes a schedule.
 *
 * @param zone UTC if absent
 * @param environment the only one in which it fires; absent for any
 * @param revision for a change, that of the schedule as the caller last saw it
 */
public record ScheduleRequest(
        ScheduledWork work,
        String cron,
        @Nullable String zone,
        @Nullable String environment,
        @Nullable Integer revision) {
    public ScheduleRequest {
        Required.field("work", work);
        Required.field("cron", cron);
    }
}
