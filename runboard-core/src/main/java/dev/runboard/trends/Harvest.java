package dev.runboard.trends;

import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import dev.runboard.runs.RunView;
import dev.runboard.triage.TestKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The results of runs that are not in the index yet, read from their outlines. */
final class Harvest {
    private static final int FULL = 50_000;
    private static final int MOST_RUNS = 1000;

    private record Row(Place place, IndexedRun run, TestCase test) {}

    final List<IndexedRun> runs = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    /** Takes all of a run or nothing: nothing if it has been revived meanwhile. */
    void add(IndexedRun run, RunView view) {
        String suite = Place.nameOf(run.suite());
        List<Row> found = new ArrayList<>();
        view.forEachTest(any -> true, test -> found.add(new Row(new Place(suite, test.identity()), run, test)));
        if (found.size() == run.summary().counts().total()) {
            runs.add(run);
            rows.addAll(found);
        }
    }

    /** Whether it holds as much as the heap should be asked for. */
    boolean hasNoRoomFor(IndexedRun run) {
        return !runs.isEmpty() && (rows.size() + run.summary().counts().total() > FULL || runs.size() >= MOST_RUNS);
    }

    void writeTo(SegmentWriter writer) throws IOException {
        rows.sort(Comparator.comparing(Row::place)
                .thenComparing(Row::run, IndexedRun.NEWEST_FIRST)
                .thenComparingLong(row -> row.test().id()));
        for (int from = 0, to = 0; from < rows.size(); from = to) {
            while (to < rows.size()
                    && rows.get(to).place().equals(rows.get(from).place())) {
                to++;
            }
            write(rows.subList(from, to), writer);
        }
    }

    private static void write(List<Row> ofOneIdentity, SegmentWriter writer) throws IOException {
        Map<String, TestKey.Counter> counters = new HashMap<>();
        Map<TestKey, List<Row>> tracks = new LinkedHashMap<>();
        for (Row row : ofOneIdentity) {
            TestKey key = counters.computeIfAbsent(row.run().id(), id -> new TestKey.Counter())
                    .next(row.test());
            if (row.test().outcome() != Outcome.NO_RESULT && row.test().outcome() != Outcome.RUNNING) {
                tracks.computeIfAbsent(key, any -> new ArrayList<>()).add(row);
            }
        }
        for (Map.Entry<TestKey, List<Row>> track : tracks.entrySet()) {
            Row newest = track.getValue().get(0);
            Track.Remark remark = null;
            List<Result> results = new ArrayList<>();
            for (Row row : track.getValue()) {
                TestCase test = row.test();
                results.add(new Result(row.run(), track.getKey(), test.id(), test.outcome(), millisOf(test)));
                if (remark == null && FlakyTests.isLapse(test.outcome())) {
                    remark = new Track.Remark(row.run(), FlakyTests.messageOf(test));
                }
            }
            writer.add(newest.place(), newest.test().name(), remark, results);
        }
    }

    private static int millisOf(TestCase test) {
        return test.startedAt() == null || test.endedAt() == null
                ? 0
                : (int) Math.max(0, Math.min(Integer.MAX_VALUE, test.endedAt() - test.startedAt()));
    }
}
