package dev.runboard.reducer;

import static java.util.Objects.requireNonNull;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.FaultCleared;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Attachment;
import dev.runboard.model.BoundTest;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunFailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Folds one run's log into its summary, its outline and its tests' details. Events go in through {@link #apply} in
 * log order; every query is valid in mid-run. It is not thread-safe.
 */
public final class RunReducer {
    private final boolean everyDetail;
    private final Lifecycle lifecycle;
    private final ChangeIndex outline = new ChangeIndex();
    private final TestTree tree = new TestTree(outline);
    private final EventLinks links = new EventLinks();
    private final Map<String, PublisherState> publishers = new HashMap<>();
    private final Lanes lanes = new Lanes(outline, publishers);
    private final Map<Long, Fault> faults = new LinkedHashMap<>();
    private final BoundTests bound = new BoundTests();
    private final Set<Long> withImages = new TreeSet<>();
    private final KeptSources sources = new KeptSources();
    private long cursor;
    private long lastLivenessEvent;

    private RunReducer(String runId, boolean everyDetail) {
        this.lifecycle = new Lifecycle(runId);
        this.everyDetail = everyDetail;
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
        if (lifecycle.sealed()) {
            return;
        }
        cursor = envelope.seq();
        PublisherState publisher = publishers.computeIfAbsent(envelope.publisher(), name -> new PublisherState());
        if (envelope.n() > publisher.lastNumber) {
            lifecycle.lostEvents += envelope.n() - publisher.lastNumber - 1;
            publisher.lastNumber = envelope.n();
        }
        if (envelope.event() instanceof TestEvent event) {
            applyToTest(publisher, event, envelope);
        } else {
            applyToRun(publisher, envelope);
        }
    }

    private void applyToTest(PublisherState publisher, TestEvent event, Envelope envelope) {
        TestNode test = publisher.tests.get(event.test());
        if (test == null) {
            if (event instanceof TestDeclared && tree.isFull()) {
                lifecycle.testsLeftOut++;
            } else if (event instanceof TestDeclared declared) {
                test = tree.declare(publisher, declared, cursor);
                test.detail = everyDetail ? new TestDetail() : null;
                publisher.tests.put(event.test(), test);
            } else {
                // It may have been a failure, so the run must not pass without it.
                lifecycle.lostEvents++;
            }
            return;
        }
        links.link(cursor, test.lastEvent);
        test.lastEvent = cursor;
        bound.apply(test, event);
        if (event instanceof TestEvent.Attached attached && Attachment.pictureType(attached.file()) != null) {
            withImages.add(test.id);
        }
        long at = lifecycle.debug == null ? envelope.at() : lifecycle.debug.apply(test.id, event, envelope.at());
        if (event instanceof AttemptStarted || event instanceof AttemptFinished) {
            applyAttempt(test, event, at);
        }
        if (test.detail != null) {
            test.detail.apply(envelope);
        }
    }

    private void applyAttempt(TestNode test, TestEvent event, long at) {
        boolean retried = test.retried();
        if (event instanceof AttemptFinished finished) {
            test.finishAttempt(finished, at, tree.messages);
        } else {
            test.startAttempt(at);
        }
        lifecycle.retries += Boolean.compare(test.retried(), retried);
        tree.update(test, lifecycle.live(), cursor);
        LaneNode lane = test.publisher.laneFor(test);
        if (lane != null) {
            if (event instanceof AttemptStarted) {
                lane.began(test);
            } else {
                lane.ended(test);
            }
            outline.touch(lane, cursor);
        }
    }

    private void applyToRun(PublisherState publisher, Envelope envelope) {
        RunEvent event = envelope.event();
        String lane = Lanes.subjectOf(envelope);
        if (lane != null) {
            if (event instanceof LaneClosed) {
                lifecycle.lastCloseAt = Math.max(lifecycle.lastCloseAt, envelope.at());
            }
            if (lanes.apply(lane, envelope)) {
                livenessChanged(envelope);
            }
        } else if (event instanceof FaultRaised raised) {
            clearFault(publisher, raised.fault());
            Fault fault = new Fault(
                    cursor, envelope.at(), raised.name(), StackParts.marked(raised.failure()), raised.slices());
            FixedNode node = new FixedNode(fault);
            publisher.faults.put(raised.fault(), node);
            faults.put(cursor, fault);
            outline.touch(node, cursor);
        } else if (event instanceof RunEvent.SourceKept kept) {
            sources.note(kept.source(), cursor);
        } else if (event instanceof FaultCleared cleared) {
            clearFault(publisher, cleared.fault());
        } else {
            boolean wasLive = lifecycle.live();
            lifecycle.apply(event, envelope.at());
            if (lifecycle.live() != wasLive) {
                livenessChanged(envelope);
            }
        }
    }

    private void clearFault(PublisherState publisher, long fault) {
        FixedNode node = publisher.faults.remove(fault);
        if (node != null) {
            faults.remove(node.id);
            node.replace(null);
            outline.touch(node, cursor);
        }
    }

    private void livenessChanged(Envelope envelope) {
        List<TestNode> unfinished = tree.unfinished();
        if (!unfinished.isEmpty()) {
            links.link(cursor, lastLivenessEvent);
            lastLivenessEvent = cursor;
        }
        for (TestNode test : unfinished) {
            tree.update(test, lifecycle.live(), cursor);
            if (test.detail != null) {
                test.detail.apply(envelope);
            }
        }
    }

    /** The sequence number of the last event taken. */
    public long cursor() {
        return cursor;
    }

    /** Whether the last event ended or revived the run, or a lane, with tests left unfinished. */
    public boolean changedUnfinishedTests() {
        return lastLivenessEvent == cursor;
    }

    public boolean live() {
        return lifecycle.live();
    }

    public boolean sealed() {
        return lifecycle.sealed();
    }

    /** The publisher's highest number so far, or 0. */
    public long lastNumberOf(String publisher) {
        PublisherState state = publishers.get(publisher);
        return state == null ? 0 : state.lastNumber;
    }

    /** Whether further builds may join the run. */
    public boolean joint() {
        return lifecycle.joint();
    }

    public List<Worker> workers() {
        return lanes.workers();
    }

    public boolean isLost(String publisher) {
        PublisherState state = publishers.get(publisher);
        return state != null && state.lost();
    }

    public RunSummary summary() {
        String firstFailure = tree.firstFailure();
        if (firstFailure == null && !faults.isEmpty()) {
            Fault fault = faults.values().iterator().next();
            firstFailure = TestNode.headline(fault.name(), fault.failure().message());
        }
        return lifecycle.summary(tree.counts(), lanes, faults.size(), firstFailure, bound.count());
    }

    /** Null for a run with this status that has no failure, and has lost nothing. */
    public @Nullable RunFailureKind failureKind(RunStatus status) {
        RunFailureKind first = tree.firstFailureKind();
        if (first != null) {
            return first;
        }
        if (!faults.isEmpty()) {
            FailureKind fault = faults.values().iterator().next().failure().kind();
            return fault == FailureKind.TIMEOUT || fault == FailureKind.STUCK
                    ? RunFailureKind.TIMEOUT
                    : RunFailureKind.INFRASTRUCTURE;
        }
        return status == RunStatus.ORPHANED || status == RunStatus.INCONCLUSIVE ? RunFailureKind.INFRASTRUCTURE : null;
    }

    /** The outline's changes after a cursor; from 0, its snapshot. */
    public Changes outlineChanges(long after, int limit) {
        return outline.after(after, limit, cursor, summary(), null);
    }

    public OutlineParts outlineParts() {
        return new OutlineParts(tree, lanes, faults.values());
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
        return detail.page(after, limit, cursor, summary(), test);
    }

    /** The id of the declared test that an event is about. */
    public OptionalLong testOf(Envelope envelope) {
        PublisherState publisher = publishers.get(envelope.publisher());
        TestNode test = publisher != null && envelope.event() instanceof TestEvent event
                ? publisher.tests.get(event.test())
                : null;
        return test == null ? OptionalLong.empty() : OptionalLong.of(test.id);
    }

    /** In the order of their declaration. */
    public long[] testIds() {
        return tree.declared().stream().mapToLong(test -> test.id).toArray();
    }

    /** In the order of their declaration. */
    public List<String> identities() {
        return tree.declared().stream().map(test -> test.identity).toList();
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
        return bound.list();
    }

    /** The ids of the tests with a wanted identity, leaving out so many of those declared first. */
    public List<Long> findTests(int skipped, Predicate<String> identity) {
        List<TestNode> tests = tree.declared();
        return tests.subList(Math.min(skipped, tests.size()), tests.size()).stream()
                .filter(test -> identity.test(test.identity))
                .map(test -> test.id)
                .toList();
    }

    /** In the order of their declaration. */
    public List<TestCase> testsWithImages() {
        return withImages.stream().map(this::rowOf).toList();
    }

    public TestCase rowOf(long test) {
        return test(test).entity();
    }

    public KeptSources sources() {
        return sources;
    }

    public List<Fault> faults() {
        return List.copyOf(faults.values());
    }

    /** A test's detail, from the events that {@link #historyOf} names or a first part of them. */
    public static List<Entity> detailOf(List<Envelope> history) {
        TestDetail detail = new TestDetail();
        history.forEach(detail::apply);
        return detail.index.entities();
    }

    public boolean hasTest(long test) {
        return tree.find(test) != null;
    }

    /** The sequence numbers, in order, of the events that make a test's detail. */
    public long[] historyOf(long test) {
        return links.merged(test(test).lastEvent, lastLivenessEvent);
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
        return requireNonNull(tree.find(id), "no such test");
    }
}
