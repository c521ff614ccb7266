package dev.runboard.board;

import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.model.RunnerRef;
import dev.runboard.runs.Suite;
import dev.runboard.wire.BuildEntry;
import dev.runboard.wire.BuildState;
import dev.runboard.wire.RunMarks;
import dev.runboard.wire.RunnerEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells what has become of the code that a run tested. A build counts only for its own suite in its own checkout. */
record Marks(List<RunnerEntry> runners, List<BuildEntry> builds) {
    Map<String, RunMarks> byRun(List<RunSummary> runs) {
        Map<String, RunMarks> marked = new LinkedHashMap<>();
        runs.forEach(run -> marked.computeIfAbsent(run.id(), id -> of(run)));
        return marked;
    }

    /** Null if there is nothing to say. The application's scenarios are not built by any of these. */
    @Nullable
    RunMarks of(RunSummary run) {
        if (run.catalogued() || (runners.isEmpty() && builds.isEmpty())) {
            return null;
        }
        String suite = Suite.of(run).key();
        boolean rebuilt = runners.stream()
                .filter(runner ->
                        runner.suiteKey().equals(suite) && Checkout.samePlace(runner.checkout(), run.checkout()))
                .anyMatch(runner -> isRebuiltBy(runner, run));
        String broken = null;
        for (BuildEntry build : builds) {
            if (build.suiteKey().equals(suite) && Checkout.samePlace(build.checkout(), run.checkout())) {
                rebuilt |= isLater(build.builtAt(), run);
                broken = build.state() == BuildState.FAILED ? build.id() : broken;
            }
        }
        return rebuilt || broken != null ? new RunMarks(rebuilt, broken) : null;
    }

    private static boolean isRebuiltBy(RunnerEntry runner, RunSummary run) {
        RunnerRef ran = run.runner();
        if (ran != null && ran.id().equals(runner.id()) && ran.builtAt() != null && runner.builtAt() != null) {
            return !run.live() && runner.builtAt() > ran.builtAt();
        }
        return isLater(runner.builtAt(), run);
    }

    /** A runner may rebuild after its run has started, and before the tests do. */
    private static boolean isLater(@Nullable Long builtAt, RunSummary run) {
        Long endedAt = run.endedAt();
        return builtAt != null && endedAt != null && builtAt > (run.runner() == null ? run.openedAt() : endedAt);
    }
}
