package dev.runboard.schedule;

import dev.runboard.settings.DeclaredSchedule;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.ScheduleSettings;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.ScheduledWork;
import java.util.ArrayList;
import java.util.List;

/**
 * The schedules in the host's configuration.
 *
 * @param problems the keys that are invalid, whose schedules are left out
 */
record Declarations(List<Schedule> schedules, List<String> problems) {
    static final String ID_PREFIX = "declared-";

    static Declarations of(ScheduleSettings settings) {
        Declarations found = new Declarations(new ArrayList<>(), new ArrayList<>());
        settings.declared().forEach(found::add);
        return found;
    }

    private void add(DeclaredSchedule declared) {
        declared.faults().forEach(this::leaveOut);
        if (!declared.faults().isEmpty()) {
            return;
        }
        ScheduledWork work = new ScheduledWork(
                declared.scenarios(),
                declared.features(),
                declared.tags(),
                declared.collection(),
                declared.all(),
                declared.variant(),
                declared.parameters(),
                declared.workers());
        try {
            Timetable times = Timetable.of(declared.cron(), declared.zone());
            schedules.add(new Schedule(
                    ID_PREFIX + declared.name(), work, times, declared.environment(), 0, null, null, declared.key()));
        } catch (Refusal e) {
            leaveOut(new InvalidSetting(declared.key() + "." + e.field(), null, String.valueOf(e.getMessage())));
        }
    }

    private void leaveOut(InvalidSetting fault) {
        problems.add("A schedule is left out, as " + fault.describe());
    }
}
