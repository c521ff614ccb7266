package dev.runboard.queue;

import dev.runboard.model.Release;
import dev.runboard.model.RunSummary;
import dev.runboard.queue.Place.Phase;
import dev.runboard.settings.QueueSettings;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who may join a line, and who may go. They read nothing but the places, so every replica comes to the same answer.
 *
 * @param deployed the releases of the living replicas
 */
record Rules(String environment, QueueSettings settings, List<Release> deployed) {
    private static final int MOST_WAITING = 100;

    /** Keeps the host safe from runs that take no slot. */
    private static final int MOST_OUTSIDE = 16;

    void requireRoom(List<Place> line, boolean outside) {
        if (outside
                && count(line, place -> place.terms().outside() && (place.executing() || place.waiting()))
                        >= MOST_OUTSIDE) {
            throw new Refusal(
                    Refusal.Kind.BUSY,
                    MOST_OUTSIDE + " runs are executing without the queue, which is the most that may. "
                            + (settings.enabled()
                                    ? "Let this one queue, or try later."
                                    : "Try later, or set runboard.queue.enabled=true to have runs wait."));
        }
        if (!outside && count(line, Place::waiting) >= MOST_WAITING) {
            throw new Refusal(
                    Refusal.Kind.BUSY,
                    "The queue is full: " + MOST_WAITING + " runs are waiting in the environment \"" + environment
                            + "\". Take some out on the board or with \"runboard queue\", or try later.");
        }
    }

    /**
     * The run that this holder begins now, if any. One that waits for its runner, or for a release, is overtaken by all
     * but that runner's other runs. Nothing overtakes one that is held for another reason, or is another holder's to
     * begin, unless it needs no slot.
     */
    Optional<Place> next(List<Place> line, String holder) {
        Set<String> taken = busyRunners(line);
        boolean blocked = busy(line) >= settings.concurrency();
        for (Place place : line) {
            if (!place.waiting()) {
                continue;
            }
            boolean outside = place.terms().outside();
            if (aside(place, taken) == null) {
                if (place.isHeldBy(holder)
                        && place.needs().prepared()
                        && (outside || (!blocked && inLine(place) == null))) {
                    return Optional.of(place);
                }
                blocked |= !outside;
            }
            if (place.terms().runner() != null) {
                taken.add(place.terms().runner());
            }
        }
        return Optional.empty();
    }

    private @Nullable String aside(Place place, Set<String> taken) {
        String version = place.terms().version();
        if (place.holder() == null && version != null && deployed.stream().noneMatch(each -> each.is(version))) {
            return "a replica at \"" + version + "\"";
        }
        return taken.contains(place.terms().runner())
                ? "its runner to finish another run"
                : place.needs().aside();
    }

    private static @Nullable String inLine(Place place) {
        return place.holder() == null
                ? "another replica to take it over"
                : place.needs().inLine();
    }

    private static Set<String> busyRunners(List<Place> line) {
        return line.stream()
                .filter(Place::executing)
                .flatMap(place -> Stream.ofNullable(place.terms().runner()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static int busy(List<Place> line) {
        return count(line, place -> place.executing() && !place.terms().outside());
    }

    private static int count(List<Place> line, Predicate<Place> which) {
        return (int) line.stream().filter(which).count();
    }

    /** It leaves out the places whose runs are not yet open, or are sealed already. */
    QueueState state(List<Place> all, Function<String, Optional<RunSummary>> summaries) {
        Map<Place, RunSummary> shown = new LinkedHashMap<>();
        for (Place place : all) {
            summaries
                    .apply(place.run())
                    .filter(run -> run.live() && place.phase() != Phase.OPENING)
                    .ifPresent(run -> shown.put(place, run));
        }
        List<Place> line = List.copyOf(shown.keySet());
        int busy = busy(line);
        Set<String> taken = busyRunners(line);
        List<QueueEntry> active = new ArrayList<>();
        List<QueueEntry> waiting = new ArrayList<>();
        shown.forEach((place, run) -> {
            if (place.executing()) {
                active.add(entry(place, run, 0, 0, null));
            } else if (place.waiting()) {
                String aside = aside(place, taken);
                String heldFor = aside == null ? inLine(place) : aside;
                waiting.add(entry(place, run, waiting.size() + 1, busy + waiting.size(), heldFor));
            }
        });
        return new QueueState(
                environment, settings.enabled(), settings.concurrency(), busy, MOST_WAITING, active, waiting);
    }

    private static QueueEntry entry(Place place, RunSummary run, int position, int behind, @Nullable String heldFor) {
        return new QueueEntry(
                run.id(),
                run.status(),
                Objects.requireNonNull(run.origin()),
                run.knownTests(),
                run.openedAt(),
                run.startedAt(),
                position,
                behind,
                place.terms().outside(),
                !place.cancellable(),
                heldFor,
                place.waiting() ? place.terms().obstacle() : null,
                run.replica());
    }
}
