package dev.runboard.schedule;

import dev.runboard.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What this instance may do with schedules, and why not.
 *
 * @param temporary it has only a temporary data folder, so the schedules are another instance's
 */
record Policy(Settings settings, boolean temporary) {
    private static final String NO_FOLDER =
            "This instance has only a temporary data folder: another instance holds the application's, or it cannot be written.";

    @Nullable
    String whyNotFiring() {
        if (!settings.schedules().enabled()) {
            return "Schedules do not fire on this host. To switch them on, set runboard.schedules.enabled=true and restart it.";
        }
        if (settings.standalone()) {
            return "A stand-alone board has no scenarios to fire. Schedule them in their application.";
        }
        if (settings.eventModelFile() != null) {
            return "The application was started only to write its Event Model (runboard.event-model-file), so it fires no schedules.";
        }
        return temporary ? NO_FOLDER + " It fires no schedules, so that none fires twice." : null;
    }

    @Nullable
    String whyReadOnly() {
        if (settings.schedules().readOnly()) {
            return "Schedules are read-only on this deployment (runboard.schedules.read-only). Declare them in its configuration.";
        }
        return temporary ? NO_FOLDER + " A schedule saved here would be lost." : null;
    }

    @Nullable
    String whyReadOnly(Schedule schedule) {
        return schedule.declaredAt() == null
                ? whyReadOnly()
                : "Declared in the application's configuration, as " + schedule.declaredAt() + ".*. Edit it there.";
    }

    boolean isHere(Schedule schedule) {
        return schedule.isFor(settings.environment());
    }
}
