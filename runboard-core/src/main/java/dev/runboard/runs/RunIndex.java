package dev.runboard.runs;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.wire.RunList;
import java.io.IOException;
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
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The summaries of all stored runs, newest first. It reads no log, and takes no run's lock while it holds its own. */
final class RunIndex {
    /** Writes to the store what the index is about to change. */
    @FunctionalInterface
    interface Mark {
        void write() throws IOException;
    }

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
    private final Map<String, Decided> decided = new ConcurrentHashMap<>();
    private final List<Consumer<RunChange>> watchers = new ArrayList<>();

    /** A live run is listed with itself, and asked for its summary each time. */
    synchronized void put(RunSummary given, @Nullable Run liveRun) {
        RunSummary summary = withStanding(given);
        Key key = Key.of(summary);
        ordered.put(key, summary);
        RunSummary before = byId.put(summary.id(), summary);
        if (liveRun != null) {
            live.put(summary.id(), liveRun);
        }
        if (liveRun == null && !summary.ejected()) {
            finishedOnBoard.put(key, summary);

        } else {
            finishedOnBoard.remove(key);
        }
        if (liveRun == null) {
            live.remove(summary.id());
        }
        boolean ended = liveRun == null && (before == null || !Ending.of(before).equals(Ending.of(summary)));
        tell(ended ? RunChange.Kind.ENDED : RunChange.Kind.CHANGED, summary);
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

    /** For stored decisions, before their runs are listed. */
    void restore(String id, UnaryOperator<Decided> change) {
        decided.put(id, change.apply(decided(id)));
    }

    /** While {@code change} is at work, the run is neither deleted nor listed anew. */
    synchronized RunSummary decide(String id, BiFunction<RunSummary, Decided, Decided> change) {
        RunSummary run = byId.get(id);
        if (run == null) {
            throw Runs.unknown(id);
        }
        decided.put(id, change.apply(run, decided(id)));
        RunSummary changed = withStanding(run);
        byId.put(id, changed);
        ordered.put(Key.of(run), changed);
        finishedOnBoard.replace(Key.of(run), changed);
        tell(RunChange.Kind.CHANGED, changed);
        return changed;
    }

    /** False if the run is live. */
    synchronized boolean eject(String id, Mark mark) throws IOException {
        RunSummary summary = byId.get(id);
        if (summary != null && !summary.live() && !summary.ejected()) {
            mark.write();
            put(summary.asEjected(), null);
        }
        return summary == null || !summary.live();
    }

    boolean isEjected(String id) {
        RunSummary summary = byId.get(id);
        return summary != null && summary.ejected();
    }

    synchronized boolean removeUnlessKept(String id) {
        if (decided(id).keepsTheRun()) {
            return false;
        }
        RunSummary summary = byId.get(id);
        if (summary != null && summary.ejected()) {
            byId.remove(id);

            decided.remove(id);
            ordered.remove(Key.of(summary));
            tell(RunChange.Kind.DELETED, summary);
        }
        return summary == null || summary.ejected();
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
