package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.HelperCalled;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.model.Attachment;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.LogLine;
import dev.runboard.model.Note;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourceExcerpt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One test's attempts and all that is in them. */
final class TestDetail {
    final ChangeIndex index = new ChangeIndex();
    private @Nullable AttemptNode attempt;
    private String publisher = "";
    private boolean runOver;
    private boolean laneOver;

    /** Absent until the test is paused. */
    private @Nullable PauseClock clock;

    void apply(Envelope envelope) {
        if (clock == null && envelope.event() instanceof TestEvent.Paused) {
            clock = new PauseClock();
        }
        reduce(
                clock == null
                        ? envelope
                        : new Envelope(
                                envelope.seq(),
                                envelope.publisher(),
                                envelope.n(),
                                clock.timeOf(envelope.event(), envelope.at()),
                                envelope.event()));
    }

    private void reduce(Envelope envelope) {
        RunEvent event = envelope.event();
        long seq = envelope.seq();
        if (event instanceof StepEvent stepEvent) {
            if (attempt != null) {
                attempt.apply(stepEvent, seq, envelope.at());
            }
        } else if (event instanceof AttemptStarted) {
            start(envelope);
        } else if (event instanceof AttemptFinished finished) {
            AttemptNode ending = attempt == null || attempt.finished() ? start(envelope) : attempt;
            ending.finish(finished, seq, envelope.at());
        } else if (event instanceof SourceCaptured source) {
            index.add(new SourceExcerpt(seq, source.file(), source.firstLine(), source.lines()));
        } else if (attempt != null) {
            applyToAttempt(attempt, envelope);
        }
    }

    private void applyToAttempt(AttemptNode latest, Envelope envelope) {
        RunEvent event = envelope.event();
        long seq = envelope.seq();
        long at = envelope.at();
        if (event instanceof Logged line) {
            index.add(new LogLine(
                    seq,
                    latest.id,
                    latest.idOfStep(line.step()),
                    at,
                    line.text(),
                    line.stream(),
                    line.level(),
                    line.logger()));
        } else if (event instanceof Reported entry) {
            index.add(new Note(seq, latest.id, null, at, entry.label(), entry.value()));
        } else if (event instanceof TestEvent.Paused paused) {
            latest.pauseAt(paused.step(), seq);
        } else if (event instanceof TestEvent.Resumed) {
            latest.pauseAt(null, seq);
        } else if (event instanceof HelperCalled called) {
            latest.call(called, seq);
        } else if (event instanceof Touched type) {
            latest.touch(type, seq);
        } else if (event instanceof Attached file) {
            index.add(new Attachment(
                    seq,
                    latest.id,
                    latest.idOfStep(file.step()),
                    at,
                    file.name(),
                    file.mediaType(),
                    file.size(),
                    file.file()));
        } else if (!(event instanceof TestEvent)) {
            // Of the run's own events, only those that stop or resume work get here.
            String lane = Lanes.subjectOf(envelope);
            if (lane == null) {
                runOver = !(event instanceof RunRevived);
            } else if (lane.equals(publisher)) {
                laneOver = !(event instanceof LaneRevived);
            }
            latest.setAbandoned(runOver || laneOver, seq);
        }
    }

    /** A snapshot comes in the order of change, which puts a failure last. So its first page also has the way to that. */
    Changes page(long after, int limit, long cursor, RunSummary summary, long test) {
        Changes page = index.after(after, limit, cursor, summary, test);
        if (!page.reset() || !page.more() || attempt == null) {
            return page;
        }
        Map<Long, Entity> entities = new LinkedHashMap<>();
        page.entities().forEach(entity -> entities.put(entity.id(), entity));
        attempt.wayToFailure().forEach(entity -> entities.put(entity.id(), entity));
        return new Changes(summary, test, page.cursor(), true, true, List.copyOf(entities.values()), page.removed());
    }

    private AttemptNode start(Envelope envelope) {
        if (attempt != null) {
            attempt.setAbandoned(true, envelope.seq());
        }
        publisher = envelope.publisher();
        runOver = false;
        laneOver = false;
        attempt = new AttemptNode(envelope.seq(), attempt == null ? 1 : attempt.number + 1, envelope.at(), index);
        index.touch(attempt, envelope.seq());
        return attempt;
    }
}
