package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers events as the store would. */
final class LogWriter {
    final List<Envelope> log = new ArrayList<>();
    private final Map<String, Long> numbers = new HashMap<>();
    private long now = 1000;

    LogWriter() {
        from("board", new RunOpened("suite", null, null, false));
    }

    LogWriter from(String publisher, RunEvent... events) {
        for (RunEvent event : events) {
            log.add(new Envelope(log.size() + 1L, publisher, numbers.merge(publisher, 1L, Long::sum), now, event));
        }
        return this;
    }

    LogWriter add(RunEvent... events) {
        return from("p", events);
    }

    LogWriter lose(String publisher) {
        numbers.merge(publisher, 1L, Long::sum);
        return this;
    }

    LogWriter after(long millis) {
        now += millis;
        return this;
    }

    LogWriter seal() {
        return from("board", new RunSealed());
    }

    static TestDeclared declared(long test, String... path) {
        return new TestDeclared(test, "T" + test, List.of(path), "test " + test, null, List.of());
    }

    static AttemptFinished finished(long test, AttemptStatus status) {
        return new AttemptFinished(
                test,
                status,
                status == AttemptStatus.FAILED ? Failure.of(FailureKind.ASSERTION, "wrong") : null,
                null,
                false);
    }

    RunReducer reduce() {
        RunReducer reducer = RunReducer.whole("run");
        log.forEach(reducer::apply);
        return reducer;
    }
}
