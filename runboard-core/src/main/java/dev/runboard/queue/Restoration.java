package dev.runboard.queue;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.RunStatus;
import dev.runboard.runs.Run;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of the runs that were waiting when the application last stopped. */
final class Restoration {
    private final Settings settings;
    private final Runs runs;
    private final StoredLine stored;
    private final Clock clock;

    Restoration(Settings settings, Runs runs, StoredLine stored, Clock clock) {
        this.settings = settings;
        this.runs = runs;
        this.stored = stored;
        this.clock = clock;
    }

    /** In order, and not yet prepared. Those that cannot come back are cancelled with the reason. */
    List<Job> jobs() {
        List<Job> jobs = new ArrayList<>();
        for (StoredLine.Place place : stored.load()) {
            Run run = stillQueued(place.run());
            if (run == null) {
                stored.forget(place.run());
                continue;
            }
            Job job = new Job(run, place.order(), false, place.comeback());
            job.stored = true;
            job.attendance = place.tied() ? new Attendance() : null;
            String obstacle = obstacle(place);
            if (obstacle != null) {
                giveUp(job, obstacle);
            }
            giveUpIfStale(job);
            jobs.add(job);
        }
        return jobs;
    }

    /** The log has the last word: a run that it shows as started never starts again. */
    private @Nullable Run stillQueued(String id) {
        try {
            Run run = runs.get(id);
            return run.summary().status() == RunStatus.QUEUED ? run : null;
        } catch (Refusal goneOrDamaged) {
            return null;
        }
    }

    private @Nullable String obstacle(StoredLine.Place place) {
        if (place.comeback().request() == null) {
            return requireNonNullElse(place.comeback().obstacle(), "Its request was not stored.");
        }
        return place.environment().equals(settings.environment())
                ? null
                : "It was queued for the environment \"" + place.environment()
                        + "\", and the application now runs as \"" + settings.environment() + "\".";
    }

    /** For a job that has not been prepared since the restart. */
    void giveUpIfStale(Job job) {
        Duration limit = settings.queue().staleAfter();
        Duration waited = Duration.ofMillis(clock.millis() - job.run.summary().openedAt());
        if (!limit.isZero() && waited.compareTo(limit) > 0) {
            giveUp(
                    job,
                    "It was queued " + waited.toMinutes() + " min before, and runboard.queue.stale-minutes is "
                            + limit.toMinutes() + ".");
        }
    }

    static void giveUp(Job job, String why) {
        job.cancel("Not resumed after a restart. " + why);
    }
}
