package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.model.LogLine;
import dev.runboard.model.SourceExcerpt;
import org.jspecify.annotations.Nullable;

/** One test's attempts and all that is in them. */
final class TestDetail {
    final ChangeIndex index = new ChangeIndex();
    private @Nullable AttemptNode attempt;

    void apply(Envelope envelope) {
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
            if (event instanceof Logged line) {
                index.add(new LogLine(seq, attempt.id, attempt.idOfStep(line.step()), envelope.at(), line.text()));
            } else if (event instanceof RunSealed || event instanceof RunOrphaned || event instanceof RunRevived) {
                attempt.setAbandoned(!(event instanceof RunRevived), seq);
            }
        }
    }

    private AttemptNode start(Envelope envelope) {
        if (attempt != null) {
            attempt.setAbandoned(true, envelope.seq());
        }
        attempt = new AttemptNode(envelope.seq(), attempt == null ? 1 : attempt.number + 1, envelope.at(), index);
        index.touch(attempt, envelope.seq());
        return attempt;
    }
}
