package dev.runboard.board;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import dev.runboard.wire.Board;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.Retention;
import dev.runboard.wire.RunList;
import dev.runboard.wire.RunProgress;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.SuiteRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arranges the runs on the board by suite. It reads summaries only. */
final class Overview {
    /** Bounds the answer where retention is off. The rest are still listed by {@code api/runs}. */
    private static final int MOST_PER_SUITE = 50;

    private Overview() {}

    /**
     * Builds the board.
     *
     * @param onBoard the live runs, then the finished ones, each newest first
     * @param own this application's catalog, if it has one
     */
    static Board of(
            RunList onBoard,
            @Nullable Suite own,
            Retention retention,
            List<String> notices,
            long models,
            long notified,
            long plans,
            QueueState queue,
            Marks marks,
            long now) {
        Map<Suite, List<RunSummary>> suites = new LinkedHashMap<>();
        List<RunSummary> shown = new ArrayList<>();
        for (RunSummary run : onBoard.runs()) {
            List<RunSummary> row = suites.computeIfAbsent(Suite.of(run), suite -> new ArrayList<>());
            if (run.live() || row.size() < Math.max(MOST_PER_SUITE, retention.runs())) {
                row.add(run);
                shown.add(run);
            }
        }
        if (own != null) {
            suites.putIfAbsent(own, List.of());
        }
        for (RunnerEntry runner : marks.runners()) {
            suites.putIfAbsent(Suite.of(runner.checkout(), runner.suite()), List.of());
        }
        List<SuiteRow> rows = new ArrayList<>();
        Map<String, RunProgress> progress = new LinkedHashMap<>();
        suites.forEach((suite, runs) -> {
            List<RunnerEntry> runners = marks.runners().stream()
                    .filter(runner -> runner.suiteKey().equals(suite.key()))
                    .toList();
            rows.add(new SuiteRow(
                    suite.key(),
                    suite.name(),
                    suite.repository(),
                    suite.equals(own),
                    runs.stream().map(RunSummary::id).toList(),
                    runners.stream().map(RunnerEntry::id).toList()));
            runs.stream()
                    .filter(RunSummary::live)
                    .forEach(run -> progress.put(run.id(), Estimate.of(run, runs, runners, now)));
        });
        return new Board(
                shown,
                rows,
                progress,
                retention,
                onBoard.total(),
                notices,
                models,
                notified == 0 ? null : notified,
                plans,
                queue,
                marks.runners(),
                marks.builds(),
                marks.byRun(shown));
    }
}
