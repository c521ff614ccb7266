package dev.runboard.runs;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.wire.RunList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The summaries of all stored runs, newest first. It does no I/O, and takes no other lock while it holds its own. */
final class RunIndex {
    private record Key(long arrivedAt, String id) {
        static Key of(RunSummary run) {
            return new Key(run.arrivedAt(), run.id());
        }
    }

    private static final Comparator<Key> NEWEST_FIRST =
            Comparator.comparingLong(Key::arrivedAt).thenComparing(Key::id).reversed();

    private final NavigableMap<Key, RunSummary> ordered = new ConcurrentSkipListMap<>(NEWEST_FIRST);
    private final Map<Key, RunSummary> finishedOnBoard = new ConcurrentSkipListMap<>(NEWEST_FIRST);
    private final Map<String, RunSummary> byId = new ConcurrentHashMap<>();
    private final Map<String, Run> live = new ConcurrentHashMap<>();
    private final Map<String, Long> ends = new ConcurrentHashMap<>();
    private final Map<String, Decided> decided = new ConcurrentHashMap<>();
    private final List<Consumer<RunChange>> watchers = new ArrayList<>();

    /** A live run is listed with itself, and asked for its summary each time. */
    synchronized void putLive(RunSummary given, Run run) {
        RunSummary summary = withStanding(given);
        live.put(summary.id(), run);
        ends.remove(summary.id());
        list(summary);
        tell(RunChange.Kind.CHANGED, summary);
    }

    /** {@code end} is where its log ends. */
    synchronized void putFinished(RunSummary given, long end, boolean ejected) {
        RunSummary summary = withStanding(ejected ? given.asEjected() : given);
        ends.put(summary.id(), end);
        RunSummary before = list(summary);
        live.remove(summary.id());
        if (before == null || !Ending.of(before).equals(Ending.of(summary))) {
            tell(RunChange.Kind.ENDED, summary);
        } else if (!before.equals(summary)) {
            tell(RunChange.Kind.CHANGED, summary);
        }
    }

    /** Returns what was listed before. */
    private @Nullable RunSummary list(RunSummary summary) {
        Key key = Key.of(summary);
        ordered.put(key, summary);
        if (summary.live() || summary.ejected()) {
            finishedOnBoard.remove(key);
        } else {
            finishedOnBoard.put(key, summary);
        }
        RunSummary before = byId.put(summary.id(), summary);
        if (before != null && !Key.of(before).equals(key)) {
            unlist(before);
        }
        return before;
    }

    private void unlist(RunSummary summary) {
        ordered.remove(Key.of(summary));
        finishedOnBoard.remove(Key.of(summary));
    }

    /** Where the log of a finished run ends; 0 for any other. */
    long endOf(String id) {
        return ends.getOrDefault(id, 0L);
    }

    private RunSummary withStanding(RunSummary run) {
        Standing known = run.standing();
        return decided(run.id()).addTo(run, known == null ? null : known.failureKind());
    }

    synchronized Watch watch(Consumer<RunChange> listener) {
        ordered.descendingMap().values().forEach(run -> listener.accept(new RunChange(RunChange.Kind.LISTED, run)));
        watchers.add(listener);
        return () -> unwatch(listener);
    }

    private synchronized void unwatch(Consumer<RunChange> listener) {
        watchers.remove(listener);
    }

    private void tell(RunChange.Kind kind, RunSummary run) {
        RunChange change = new RunChange(kind, run);
        watchers.forEach(watcher -> watcher.accept(change));
    }

    /** It takes no lock. */
    Optional<RunSummary> finished(String id) {
        return Optional.ofNullable(byId.get(id)).filter(run -> !run.live());
    }

    Decided decided(String id) {
        return decided.getOrDefault(id, Decided.NOTHING);
    }

    List<RunSummary> withDecisions() {
        return decided.keySet().stream().map(byId::get).filter(Objects::nonNull).toList();
    }

    /** The run as it is listed, which for a live one may be behind its tests. */
    RunSummary listed(String id) {
        RunSummary run = byId.get(id);
        if (run == null) {
            throw Runs.unknown(id);
        }
        return run;
    }

    /** The run need not be listed yet. */
    synchronized void decide(String id, Decided now) {
        Decided before = now.equals(Decided.NOTHING) ? decided.remove(id) : decided.put(id, now);
        RunSummary run = byId.get(id);
        if (run != null && !now.equals(requireNonNullElse(before, Decided.NOTHING))) {
            RunSummary changed = withStanding(run);
            list(changed);
            tell(RunChange.Kind.CHANGED, changed);
        }
    }

    boolean isEjected(String id) {
        RunSummary summary = byId.get(id);
        return summary != null && summary.ejected();
    }

    synchronized void remove(String id) {
        RunSummary summary = byId.remove(id);
        live.remove(id);
        ends.remove(id);
        decided.remove(id);
        if (summary != null) {
            unlist(summary);
            tell(RunChange.Kind.DELETED, summary);
        }
    }

    @Nullable
    Run liveRun(String id) {
        return live.get(id);
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    @Nullable
    RunSummary find(String id) {
        Run run = live.get(id);
        return run == null ? byId.get(id) : run.summary();
    }

    Collection<Run> live() {
        return live.values();
    }

    List<RunSummary> finishedOnBoard() {
        return List.copyOf(finishedOnBoard.values());
    }

    /** Every live run, then the others that are not ejected. */
    RunList onBoard() {
        Map<String, RunSummary> runs = new HashMap<>();
        live.values().forEach(run -> runs.put(run.id(), run.summary()));
        finishedOnBoard.values().forEach(run -> runs.putIfAbsent(run.id(), run));
        Comparator<RunSummary> liveFirst = Comparator.comparing(run -> !run.live());
        return new RunList(
                byId.size(),
                runs.values().stream()
                        .sorted(liveFirst.thenComparing(Key::of, NEWEST_FIRST))
                        .toList());
    }

    RunList newest(Predicate<RunSummary> wanted, int offset, int limit) {
        List<RunSummary> found = all().filter(wanted).toList();
        return new RunList(
                found.size(), found.stream().skip(offset).limit(limit).toList());
    }

    private Stream<RunSummary> all() {
        return ordered.values().stream()
                .map(listed -> listed.live() ? requireNonNullElse(find(listed.id()), listed) : listed);
    }
}
