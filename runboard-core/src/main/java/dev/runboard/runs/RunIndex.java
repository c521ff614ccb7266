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
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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

    private final Map<Key, RunSummary> ordered = new ConcurrentSkipListMap<>(NEWEST_FIRST);
    private final Map<Key, RunSummary> finishedOnBoard = new ConcurrentSkipListMap<>(NEWEST_FIRST);
    private final Map<String, RunSummary> byId = new ConcurrentHashMap<>();
    private final Map<String, Run> live = new ConcurrentHashMap<>();
    private final Map<String, Decided> decided = new ConcurrentHashMap<>();
    private Consumer<RunSummary> onEnded = run -> {};
    private Consumer<String> onFinishedChange = id -> {};
    private Set<String> arrivals = new HashSet<>();
    private List<RunSummary> ended = new ArrayList<>();
    /** Null until somebody asks for changes. */
    private @Nullable Set<String> changedIds;

    /** A live run is listed with itself, and asked for its summary each time. */
    synchronized void put(RunSummary given, @Nullable Run liveRun) {
        RunSummary summary = withStanding(given);
        Key key = Key.of(summary);
        ordered.put(key, summary);
        noteChange(summary.id());
        RunSummary before = byId.put(summary.id(), summary);
        if (!summary.live() || (before != null && !before.live())) {
            onFinishedChange.accept(summary.id());
        }
        if (liveRun == null && (before == null || before.live())) {
            ended.add(summary);
        }
        if (liveRun != null) {
            live.put(summary.id(), liveRun);
        }
        if (liveRun == null && !summary.ejected()) {
            finishedOnBoard.put(key, summary);
            arrivals.add(summary.id());
        } else {
            finishedOnBoard.remove(key);
        }
        if (liveRun == null) {
            live.remove(summary.id());
        }
        if (liveRun == null && (before == null || before.live())) {
            onEnded.accept(summary);
        }
    }

    private RunSummary withStanding(RunSummary run) {
        Standing known = run.standing();
        return decided(run.id()).addTo(run, known == null ? null : known.failureKind());
    }

    synchronized void onEnded(Consumer<RunSummary> listener) {
        onEnded = listener;
    }

    synchronized void watchFinished(Consumer<String> listener) {
        onFinishedChange = listener;
        byId.keySet().forEach(listener);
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
        noteChange(id);
        ordered.put(Key.of(run), changed);
        finishedOnBoard.replace(Key.of(run), changed);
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
            noteChange(id);
            onFinishedChange.accept(id);
            decided.remove(id);
            ordered.remove(Key.of(summary));
        }
        return summary == null || summary.ejected();
    }

    /** The runs that have ended since the last call. */
    synchronized Set<String> takeArrivals() {
        Set<String> taken = arrivals;
        arrivals = new HashSet<>();
        return taken;
    }

    private void noteChange(String id) {
        if (changedIds != null) {
            changedIds.add(id);
        }
    }

    synchronized Set<String> takeChanged() {
        Set<String> taken = changedIds;
        if (taken == null) {
            taken = ordered.keySet().stream()
                    .sorted(NEWEST_FIRST.reversed())
                    .map(Key::id)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
        changedIds = new LinkedHashSet<>();
        taken.addAll(live.keySet());
        return taken;
    }

    synchronized List<RunSummary> takeEnded() {
        List<RunSummary> taken = ended;
        ended = new ArrayList<>();
        return taken;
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
