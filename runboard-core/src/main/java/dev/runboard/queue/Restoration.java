package dev.runboard.queue;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.queue.Place.Phase;
import dev.runboard.replicas.Replicas;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of the places whose holder has stopped or died, be that another replica or an earlier life. */
final class Restoration {
    private final Settings settings;
    private final Runs runs;
    private final StoredLine stored;
    private final Replicas replicas;
    private final Clock clock;

    Restoration(Settings settings, Runs runs, StoredLine stored, Replicas replicas, Clock clock) {
        this.settings = settings;
        this.runs = runs;
        this.stored = stored;
        this.replicas = replicas;
        this.clock = clock;
    }

    /** Any replica ends a run that cannot go on. One that can is left to a replica that could execute it now. */
    Set<String> adoptable(List<Place> line, boolean ready) {
        return line.stream()
                .filter(place -> place.holder() == null)
                .filter(place -> !stored.shared()
                        || !place.resumable()
                        || (ready && fits(place))
                        || runs.find(place.run()).map(this::staleness).isPresent())
                .map(Place::run)
                .collect(Collectors.toSet());
    }

    private boolean fits(Place place) {
        return replicas.self().isAt(place.terms().version()) && (replicas.coordinates() || suitsAnyReplica(place));
    }

    /** Only the coordinator has the runners, and a plan counts results for the coordinator's version. */
    private boolean suitsAnyReplica(Place place) {
        return place.terms().runner() == null
                && runs.find(place.run())
                        .map(RunSummary::origin)
                        .filter(origin -> origin.plan() == null)
                        .isPresent();
    }

    /**
     * The job for a place that is this holder's and has none: not yet prepared, or cancelled if it cannot come back.
     * Empty if the run is over, or has just been made an orphan. Refuses if that cannot be told now.
     */
    Optional<Job> takeUp(Place place) {
        RunSummary found = lookUp(place.run()).filter(RunSummary::live).orElse(null);
        // A replica that has been declared dead must not take the next holder's start for an orphan's.
        stored.refresh();
        if (!stored.latest().contains(place)) {
            throw new Refusal(Refusal.Kind.CONFLICT, "The place of run " + place.run() + " has changed.");
        }
        if (found == null) {
            return Optional.empty();
        }
        // Either is enough: a run that has claimed a slot, or whose log shows a start, never starts again.
        boolean unstarted = found.status() == RunStatus.QUEUED && place.phase() != Phase.EXECUTING;
        if (!unstarted || (place.phase() != Phase.WAITING && place.cancelReason() == null)) {
            runs.orphan(place.run(), orphanReason(place));
            return Optional.empty();
        }
        Comeback comeback = stored.comebackOf(place.run());
        Attendance attendance = place.terms().tied() ? new Attendance() : null;
        Job job = new Job(runs.get(place.run()), attendance, new Adoption(comeback, place.lastHolder()));
        if (place.cancelReason() != null) {
            job.cancel(place.cancelReason());
        } else if (comeback.request() == null) {
            giveUp(job, Objects.requireNonNullElse(comeback.obstacle(), "Its request was not stored."));
        } else {
            giveUpIfStale(job, place);
        }
        return Optional.of(job);
    }

    /** Memory is not enough: a place can reach this replica before its run does. */
    private Optional<RunSummary> lookUp(String run) {
        try {
            return Optional.of(runs.summary(run));
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNKNOWN) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private static String orphanReason(Place place) {
        String who = place.lastHolder() == null ? "The application" : "The replica " + place.lastHolder();
        return place.phase() == Phase.OPENING
                ? who + " stopped, or could not store the run, while queuing it. It never started."
                : who + " stopped, or lost its lease, before the run had finished. It is not run again.";
    }

    /** Ends the queued runs that have no place, which no holder would. A place is stored before its run, and outlasts it. */
    void orphanPlaceless() {
        Set<String> placeless = runs.live().stream()
                .filter(RunSummary::wasQueued)
                .map(RunSummary::id)
                .collect(Collectors.toCollection(HashSet::new));
        if (!placeless.isEmpty() || !stored.latest().isEmpty()) {
            stored.refresh();
            stored.latest().forEach(place -> placeless.remove(place.run()));
            placeless.forEach(run -> runs.orphan(run, "It has no place in the queue, so no replica would finish it."));
        }
    }

    /** For a job that has not been prepared since it was taken up. */
    void giveUpIfStale(Job job, Place place) {
        String stale = staleness(job.run.summary());
        String version = place.terms().version();
        if (stale != null) {
            boolean unmet = stored.shared() && version != null && !fits(place);
            giveUp(job, unmet ? "No replica at \"" + version + "\" took it over. " + stale : stale);
        }
    }

    private @Nullable String staleness(RunSummary run) {
        Duration limit = settings.queue().staleAfter();
        Duration waited = Duration.ofMillis(clock.millis() - run.openedAt());
        return limit.isZero() || waited.compareTo(limit) <= 0
                ? null
                : "It was queued " + waited.toMinutes() + " min before, and runboard.queue.stale-minutes is "
                        + limit.toMinutes() + ".";
    }

    static void giveUp(Job job, String why) {
        job.cancel(job.adoption == null ? why : job.adoption.failure(why));
    }
}
