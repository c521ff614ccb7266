package dev.runboard.plans;

import dev.runboard.model.Required;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runs that a plan has launched in one round, with their results. It outlasts the runs themselves. */
final class Ledger {
    /** After this many runs in a row with no result, a cell waits for a person. */
    static final int MOST_MISSES = 3;

    /**
     * A cell's runs, as they are stored.
     *
     * @param runs by id, in the order of their launch
     * @param misses how many in a row have ended with no result
     */
    record Line(
            @Nullable String rung,
            String scenario,
            @Nullable String variant,
            Map<String, Result> runs,
            int misses) {
        Line {
            Required.field("scenario", scenario);
            Required.field("runs", runs);
            runs.forEach(Required::field);
        }
    }

    final Round round;
    private final Map<CellKey, Map<String, Result>> cells = new LinkedHashMap<>();
    private final Map<CellKey, Integer> misses = new HashMap<>();
    private final Map<String, CellKey> inFlight = new LinkedHashMap<>();
    private final Set<String> known = new HashSet<>();
    private final Set<String> withdrawn = new HashSet<>();

    Ledger(Round round, List<Line> lines) {
        this.round = round;
        for (Line line : lines) {
            CellKey key = new CellKey(line.rung(), line.scenario(), line.variant());
            line.runs().forEach((run, result) -> put(key, run, result));
            misses.put(key, line.misses());
            // One restart is one miss, however many runs it took along.
            withdraw(line.runs().keySet().stream()
                    .filter(inFlight::containsKey)
                    .skip(1)
                    .toList());
        }
    }

    List<Line> lines() {
        return cells.keySet().stream()
                .map(key ->
                        new Line(key.rung(), key.scenario(), key.variant(), runsOf(key), misses.getOrDefault(key, 0)))
                .toList();
    }

    Set<CellKey> keys() {
        return cells.keySet();
    }

    Map<String, Result> runsOf(CellKey key) {
        return cells.getOrDefault(key, Map.of());
    }

    List<String> inFlight() {
        return List.copyOf(inFlight.keySet());
    }

    /** The runs in flight that their cells do not need for these targets. */
    List<String> beyond(Map<CellKey, Integer> targets) {
        List<String> surplus = new ArrayList<>();
        cells.forEach((key, runs) -> {
            int needed =
                    targets.getOrDefault(key, 0) - Tallies.of(0, runs.values()).done();
            runs.keySet().stream()
                    .filter(inFlight::containsKey)
                    .skip(Math.max(0, needed))
                    .forEach(surplus::add);
        });
        return surplus;
    }

    /** A run that it has already stays as it is. */
    void add(CellKey key, String run) {
        if (!known.contains(run)) {
            put(key, run, Result.WAITING);
        }
    }

    private void put(CellKey key, String run, Result result) {
        known.add(run);
        cells.computeIfAbsent(key, none -> new LinkedHashMap<>()).put(run, result);
        if (result.inFlight()) {
            inFlight.put(run, key);
        } else {
            inFlight.remove(run);
        }
    }

    /** Takes the news of a run in flight. False if it is no news. */
    boolean update(String run, Result result) {
        CellKey key = inFlight.get(run);
        if (key == null || runsOf(key).get(run) == result) {
            return false;
        }
        put(key, run, result);
        if (!result.inFlight()) {
            boolean excused = withdrawn.remove(run);
            if (result != Result.NONE) {
                misses.remove(key);
            } else if (!excused) {
                misses.merge(key, 1, Integer::sum);
            }
        }
        return true;
    }

    /** Runs that a halt has cancelled say nothing against their cells. */
    void withdraw(List<String> runs) {
        runs.stream().filter(inFlight::containsKey).forEach(withdrawn::add);
    }

    boolean hasGivenUp(CellKey key) {
        return misses.getOrDefault(key, 0) >= MOST_MISSES;
    }

    void forgiveMisses() {
        misses.clear();
    }
}
