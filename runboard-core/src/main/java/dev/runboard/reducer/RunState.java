package dev.runboard.reducer;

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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** All that is known of a run, and how each event changes it. {@link RunReducer} answers questions from it. */
final class RunState {
    private final boolean everyDetail;
    final Lifecycle lifecycle;
    final ChangeIndex outline = new ChangeIndex();
    final TestTree tree = new TestTree(outline);
    final EventLinks links = new EventLinks();
    final Map<String, PublisherState> publishers = new HashMap<>();
    final Lanes lanes = new Lanes(outline, publishers);
    final Faults faults = new Faults(outline);
    final BoundTests bound = new BoundTests();
    final Set<Long> withImages = new TreeSet<>();
    final KeptSources sources = new KeptSources();
    long cursor;
    long lastLivenessEvent;

    RunState(String runId, boolean everyDetail) {
        this.lifecycle = new Lifecycle(runId);
        this.everyDetail = everyDetail;
    }

    void apply(Envelope envelope) {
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
            faults.raise(publisher, raised, cursor, envelope.at());
        } else if (event instanceof RunEvent.BuildEnded ended) {
            if (lifecycle.build.end(ended) && ended.fault() != null) {
                faults.raiseOfTheBuild(ended.fault(), cursor, envelope.at());
            }
        } else if (event instanceof RunEvent.SourceKept kept) {
            sources.note(kept.source(), cursor);
        } else if (event instanceof FaultCleared cleared) {
            faults.clear(publisher, cleared.fault(), cursor);
        } else {
            boolean wasLive = lifecycle.live();
            lifecycle.apply(event, envelope.at());
            if (lifecycle.live() != wasLive) {
                livenessChanged(envelope);
            }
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
}
