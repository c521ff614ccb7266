package dev.runboard.reducer;

import static java.util.Objects.requireNonNull;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent;
import dev.runboard.model.BoundTest;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunFailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Folds one run's log into its summary, its outline and its tests' details. Events go in through {@link #apply} in
 * log order; every query is valid in mid-run. It is not thread-safe.
 */
public final class RunReducer {
    private final RunState state;

    private RunReducer(String runId, boolean everyDetail) {
        state = new RunState(runId, everyDetail);
    }

    /** Keeps the detail of every test. */
    public static RunReducer whole(String runId) {
        return new RunReducer(runId, true);
    }

    /** Keeps a test's detail only between {@link #openDetail} and {@link #closeDetail}, so a huge run fits the heap. */
    public static RunReducer outline(String runId) {
        return new RunReducer(runId, false);
    }

    /** Takes the next event of the log. Nothing after the seal counts. */
    public void apply(Envelope envelope) {
        state.apply(envelope);
    }

    /** The sequence number of the last event taken. */
    public long cursor() {
        return state.cursor;
    }

    /** Whether the last event ended or revived the run, or a lane, with tests left unfinished. */
    public boolean changedUnfinishedTests() {
        return state.lastLivenessEvent == state.cursor;
    }

    public boolean live() {
        return state.lifecycle.live();
    }

    public boolean sealed() {
        return state.lifecycle.sealed();
    }

    /** The publisher's highest number so far, or 0. */
    public long lastNumberOf(String publisher) {
        PublisherState known = state.publishers.get(publisher);
        return known == null ? 0 : known.lastNumber;
    }

    /** Whether further builds may join the run. */
    public boolean joint() {
        return state.lifecycle.joint();
    }

    public List<Worker> workers() {
        return state.lanes.workers();
    }

    public boolean isLost(String publisher) {
        PublisherState known = state.publishers.get(publisher);
        return known != null && known.lost();
    }

    public RunSummary summary() {
        String ofATest = state.tree.firstFailure();
        return state.lifecycle.summary(
                state.tree.counts(),
                state.lanes,
                state.faults.all().size(),
                ofATest != null ? ofATest : state.faults.firstFailure(),
                state.bound.count());
    }

    /** Null for a run with this status that has no failure, and has lost nothing. */
    public @Nullable RunFailureKind failureKind(RunStatus status) {
        RunFailureKind ofATest = state.tree.firstFailureKind();
        RunFailureKind first = ofATest != null ? ofATest : state.faults.firstFailureKind();
        if (first != null) {
            return first;
        }
        return status == RunStatus.ORPHANED || status == RunStatus.INCONCLUSIVE || state.lifecycle.build.failed()
                ? RunFailureKind.INFRASTRUCTURE
                : null;
    }

    /** The outline's changes after a cursor; from 0, its snapshot. */
    public Changes outlineChanges(long after, int limit) {
        return state.outline.after(after, limit, state.cursor, summary(), null);
    }

    public OutlineParts outlineParts() {
        return new OutlineParts(state.tree, state.lanes, state.faults.all());
    }

    /**
     * The changes of a test's detail, without the rest of its run: from the events that {@link #historyOf} named when
     * the run had this cursor.
     */
    public static Changes changesOf(
            long test, List<Envelope> history, long after, int limit, long cursor, RunSummary summary) {
        TestDetail detail = new TestDetail();
        history.forEach(detail::apply);
        return detail.page(after, limit, cursor, summary, test);
    }

    /** The changes of a test whose detail is kept. */
    public Changes detailChanges(long test, long after, int limit) {
        TestDetail detail = requireNonNull(test(test).detail, "the detail is not open");
        return detail.page(after, limit, state.cursor, summary(), test);
    }

    /** The id of the declared test that an event is about. */
    public OptionalLong testOf(Envelope envelope) {
        PublisherState publisher = state.publishers.get(envelope.publisher());
        TestNode test = publisher != null && envelope.event() instanceof TestEvent event
                ? publisher.tests.get(event.test())
                : null;
        return test == null ? OptionalLong.empty() : OptionalLong.of(test.id);
    }

    /** In the order of their declaration. */
    public long[] testIds() {
        return state.tree.declared().stream().mapToLong(test -> test.id).toArray();
    }

    /** In the order of their declaration. */
    public List<String> identities() {
        return state.tree.declared().stream().map(test -> test.identity).toList();
    }

    public RunContents contents() {
        List<RunContents.Member> members =
                Arrays.stream(testIds()).mapToObj(id -> test(id).member()).toList();
        return new RunContents(members.size(), members.stream().distinct().toList());
    }

    public Outcome outcomeOf(long test) {
        return test(test).outcome;
    }

    /** In the order in which they were bound. */
    public List<BoundTest> boundTests() {
        return state.bound.list();
    }

    /** The ids of the tests with a wanted identity, leaving out so many of those declared first. */
    public List<Long> findTests(int skipped, Predicate<String> identity) {
        List<TestNode> tests = state.tree.declared();
        return tests.subList(Math.min(skipped, tests.size()), tests.size()).stream()
                .filter(test -> identity.test(test.identity))
                .map(test -> test.id)
                .toList();
    }

    /** In the order of their declaration. */
    public List<TestCase> testsWithImages() {
        return state.withImages.stream().map(this::rowOf).toList();
    }

    public TestCase rowOf(long test) {
        return test(test).entity();
    }

    public KeptSources sources() {
        return state.sources;
    }

    public List<Fault> faults() {
        return List.copyOf(state.faults.all());
    }

    /** A test's detail, from the events that {@link #historyOf} names or a first part of them. */
    public static List<Entity> detailOf(List<Envelope> history) {
        TestDetail detail = new TestDetail();
        history.forEach(detail::apply);
        return detail.index.entities();
    }

    public boolean hasTest(long test) {
        return state.tree.find(test) != null;
    }

    /** The sequence numbers, in order, of the events that make a test's detail. */
    public long[] historyOf(long test) {
        return state.links.merged(test(test).lastEvent, state.lastLivenessEvent);
    }

    /** Reduces a test's detail from the events that {@link #historyOf} names, and keeps it current from now on. */
    public void openDetail(long test, Iterable<Envelope> history) {
        TestDetail detail = new TestDetail();
        history.forEach(detail::apply);
        test(test).detail = detail;
    }

    public void closeDetail(long test) {
        test(test).detail = null;
    }

    private TestNode test(long id) {
        return requireNonNull(state.tree.find(id), "no such test");
    }
}
