package dev.runboard.triage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.model.Lane;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.RunView;
import java.util.List;

/**
 * All that keeps a run from passing.
 *
 * @param total how many tests failed; {@code tests} is a page of them, in the order declared
 * @param faults the failures outside any test
 */
public record FailingTests(
        RunSummary summary, int total, List<TestCase> tests, List<FaultRow> faults, List<LostWorker> lostWorkers) {

    /** A fault without its stack, which its {@link FailureReport} has. */
    public record FaultRow(long id, String name, String message) {}

    /**
     * A worker that never finished its share.
     *
     * @param tests those that it was in
     */
    public record LostWorker(String name, String reason, List<TestCase> tests) {}

    private static final int MESSAGE_LENGTH = 300;

    public static FailingTests of(RunView view, int offset, int limit) {
        RunOutline run = new RunOutline(view);
        List<TestCase> tests = run.failed((int) Math.min((long) offset + limit, Integer.MAX_VALUE));
        return new FailingTests(
                run.summary(),
                run.summary().counts().failed(),
                tests.stream().skip(offset).toList(),
                run.faults().stream()
                        .map(fault -> new FaultRow(
                                fault.id(),
                                fault.name(),
                                Text.cut(fault.failure().message(), MESSAGE_LENGTH)))
                        .toList(),
                run.entities(Lane.class)
                        .filter(lane -> lane.lost() != null
                                || (lane.closedAt() == null && !run.summary().live()))
                        .map(lane -> lost(lane, run))
                        .toList());
    }

    private static LostWorker lost(Lane lane, RunOutline run) {
        return new LostWorker(
                lane.name(),
                requireNonNullElse(lane.lost(), "It never said that it had finished."),
                run.unfinished().stream()
                        .filter(test -> lane.running().contains(test.id()))
                        .toList());
    }
}
