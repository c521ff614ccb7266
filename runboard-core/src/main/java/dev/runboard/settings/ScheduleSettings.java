package dev.runboard.settings;

import dev.runboard.host.Configuration;
import java.util.List;

/**
 * The settings of schedules.
 *
 * @param enabled whether this host fires them
 * @param readOnly whether saving and deleting them is refused
 * @param host where the declared ones are read from, which waits until they are needed
 */
public record ScheduleSettings(boolean enabled, boolean readOnly, Configuration host) {
    static ScheduleSettings read(SettingReader in) {
        return new ScheduleSettings(
                in.flag("schedules.enabled", false), in.flag("schedules.read-only", false), in.host());
    }

    /** Never throws; each carries its own faults. */
    public List<DeclaredSchedule> declared() {
        return DeclaredSchedule.readAll(host);
    }
}
