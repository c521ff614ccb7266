package dev.runboard.runs;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Origin;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.RunList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The summaries of all stored runs, newest first. It reads no log. */
final class RunIndex {
    private record Key(long openedAt, String id) {}

    private static final Comparator<Key> NEWEST_FIRST =
            Comparator.comparingLong(Key::openedAt).thenComparing(Key::id).reversed();

    private final Map<Key, RunSummary> ordered = new ConcurrentSkipListMap<>(NEWEST_FIRST);
    private final Map<String, RunSummary> byId = new ConcurrentHashMap<>();
    private final Map<String, Run> live = new ConcurrentHashMap<>();

    /** A live run is listed with itself, and asked for its summary each time. */
    void put(RunSummary summary, @Nullable Run liveRun) {
        ordered.put(new Key(summary.openedAt(), summary.id()), summary);
        byId.put(summary.id(), summary);
        if (liveRun == null) {
            live.remove(summary.id());
        } else {
            live.put(summary.id(), liveRun);
        }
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

    /** Every live run, then the latest others. */
    RunList front(int finished) {
        List<RunSummary> runs = new ArrayList<>();
        live.values().forEach(run -> runs.add(run.summary()));
        runs.sort(Comparator.comparing(run -> new Key(run.openedAt(), run.id()), NEWEST_FIRST));
        Set<String> listed = runs.stream().map(RunSummary::id).collect(Collectors.toSet());
        all().filter(run -> !listed.contains(run.id())).limit(finished).forEach(runs::add);
        return new RunList(byId.size(), runs);
    }

    RunList search(String query, int offset, int limit) {
        if (query.isBlank()) {
            return new RunList(byId.size(), all().skip(offset).limit(limit).toList());
        }
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        List<RunSummary> found = all().filter(run -> words.stream().allMatch(searchText(run)::contains))
                .toList();
        return new RunList(
                found.size(), found.stream().skip(offset).limit(limit).toList());
    }

    private Stream<RunSummary> all() {
        return ordered.values().stream()
                .map(listed -> listed.live() ? requireNonNullElse(find(listed.id()), listed) : listed);
    }

    private static String searchText(RunSummary run) {
        Origin origin = run.origin();
        return Stream.of(
                        run.id(),
                        run.suite(),
                        run.status().name(),
                        run.environment(),
                        run.firstFailure(),
                        origin == null ? null : origin.label(),
                        origin == null ? null : origin.user())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT);
    }
}
