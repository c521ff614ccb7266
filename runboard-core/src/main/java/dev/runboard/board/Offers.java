package dev.runboard.board;

import static dev.runboard.runners.Runners.COMMAND;

import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import dev.runboard.wire.RerunOffer;
import dev.runboard.wire.RunMarks;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerState;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says who could run a run's tests again. */
final class Offers {
    private Offers() {}

    static RerunOffer of(RunSummary run, List<RunnerEntry> all, @Nullable RunMarks marks) {
        int failed = Math.max(run.counts().failed() + run.counts().noResult(), Math.min(1, run.faults()));
        if (run.catalogued()) {
            return new RerunOffer(true, List.of(), null, null, failed, marks);
        }
        String suite = Suite.of(run).key();
        List<RunnerEntry> ofSuite = all.stream()
                .filter(runner -> runner.suiteKey().equals(suite))
                .sorted(Comparator.comparing(
                                (RunnerEntry runner) -> !Checkout.samePlace(runner.checkout(), run.checkout()))
                        .thenComparing(runner -> runner.lastSeenAt() != null)
                        .thenComparing(runner ->
                                run.runner() == null || !run.runner().id().equals(runner.id()))
                        .thenComparing(runner -> runner.partial() != null)
                        .thenComparing(runner -> runner.state() != RunnerState.READY))
                .toList();
        List<RunnerEntry> launchable =
                ofSuite.stream().filter(runner -> runner.whyNot() == null).toList();
        if (!launchable.isEmpty()) {
            return new RerunOffer(false, launchable, null, null, failed, marks);
        }
        if (ofSuite.isEmpty()) {
            String whyNot = "No runner is attached for \"" + run.suite() + "\". Start one in its project.";
            return new RerunOffer(false, List.of(), whyNot, COMMAND, failed, marks);
        }
        RunnerEntry nearest = ofSuite.get(0);
        return new RerunOffer(
                false, List.of(), nearest.whyNot(), nearest.lastSeenAt() == null ? null : COMMAND, failed, marks);
    }
}
