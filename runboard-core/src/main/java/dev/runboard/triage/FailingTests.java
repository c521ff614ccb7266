package dev.runboard.triage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.causes.CauseGroups;
import dev.runboard.model.Lane;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.RunView;
import dev.runboard.wire.CausePage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * All that keeps a run from passing.
 *
 * @param total how many tests failed; {@code tests} is a page of them, in the order declared
 * @param unfinished the first tests that were begun or cancelled and have no result, but for those of lost workers
 * @param faults the failures outside any test
 * @param causes the biggest of those that several failures have, whichever page this is
 */
public record FailingTests(
        RunSummary summary,
        int total,
        List<TestCase> tests,
        List<TestCase> unfinished,
        List<FaultRow> faults,
        List<LostWorker> lostWorkers,
        CausePage causes) {

    /** A fault without its stack, which its {@link FailureReport} has. */
    public record FaultRow(long id, String name, String message) {}

    /**
     * A worker that never finished its share.
     *
     * @param tests those that it was in
     */
    public record LostWorker(
            String name, String reason, @Nullable String errorTail, List<TestCase> tests) {}

    private static final int MESSAGE_LENGTH = 300;
    private static final int MOST_CAUSES = 20;

    public static FailingTests of(RunView view, int offset, int limit) {
        RunOutline run = new RunOutline(view);
        CauseGroups causes = new CauseGroups();
        run.faults().forEach(fault -> causes.add(CauseGroups.rowOf(fault)));
        List<TestCase> page = new ArrayList<>();
        AtomicInteger seen = new AtomicInteger();
        run.forEachFailed(test -> {
            causes.add(test);
            if (seen.getAndIncrement() >= offset && page.size() < limit) {
                page.add(brief(test));
            }
        });
        List<LostWorker> lostWorkers = run.entities(Lane.class)
                .filter(lane -> lane.lost() != null
                        || (lane.closedAt() == null && !run.summary().live()))
                .map(lane -> lost(lane, run))
                .toList();
        return new FailingTests(
                run.summary(),
                run.summary().counts().failed(),
                page,
                run.unfinished().stream()
                        .filter(test -> lostWorkers.stream()
                                .noneMatch(worker -> worker.tests().contains(test)))
                        .limit(limit)
                        .toList(),
                run.faults().stream()
                        .map(fault -> new FaultRow(
                                fault.id(),
                                fault.name(),
                                Text.cut(fault.failure().message(), MESSAGE_LENGTH)))
                        .toList(),
                lostWorkers,
                CausePage.of(causes.shared(), 0, MOST_CAUSES));
    }

    /** The outline carries long messages for the sake of search, but a list is to be read. */
    public static TestCase brief(TestCase test) {
        return new TestCase(
                test.id(),
                test.group(),
                test.identity(),
                test.name(),
                test.description(),
                test.tags(),
                test.outcome(),
                test.attempts(),
                test.startedAt(),
                test.endedAt(),
                test.message() == null ? null : Text.cut(test.message(), MESSAGE_LENGTH),
                test.errorType(),
                test.thrownAt(),
                test.variant(),
                test.parameters());
    }

    private static LostWorker lost(Lane lane, RunOutline run) {
        return new LostWorker(
                lane.name(),
                requireNonNullElse(lane.lost(), "It never said that it had finished."),
                lane.errorTail(),
                run.unfinished().stream()
                        .filter(test -> lane.running().contains(test.id()))
                        .toList());
    }
}
