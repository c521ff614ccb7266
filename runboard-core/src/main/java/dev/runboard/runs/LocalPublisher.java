package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.trouble.Notices;
import java.time.Clock;
import java.util.List;

/** Numbers and stamps the events of a publisher inside this process. */
final class LocalPublisher implements EventSink {
    private final Run run;
    private final String name;
    private final Clock clock;
    private long lastNumber;

    LocalPublisher(Run run, String name, Clock clock) {
        this.run = run;
        this.name = name;
        this.clock = clock;
    }

    @Override
    public synchronized void emit(RunEvent event) {
        emit(event, clock.millis());
    }

    @Override
    public synchronized void emit(RunEvent event, long at) {
        try {
            run.append(List.of(new Envelope(0, name, ++lastNumber, at, event)));
        } catch (RuntimeException e) {
            // The number is spent, so the run shows the gap as a lost event.
            Notices.LOG.log(System.Logger.Level.DEBUG, "An event was not stored", e);
        }
    }

    @Override
    public void registerSecret(String value) {
        run.registerSecret(value);
    }
}
