package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/** Numbers and stamps the events of a publisher inside this process. */
final class LocalPublisher implements EventSink {
    private final Run run;
    private final String name;
    private final Clock clock;
    private long lastNumber;
    private boolean muted;

    LocalPublisher(Run run, String name, Clock clock) {
        this.run = run;
        this.name = name;
        this.clock = clock;
    }

    /** Drops what {@code repeat} emits, and then goes on after the given number. */
    synchronized <T> T catchUp(long number, Function<EventSink, T> repeat) {
        muted = true;
        T result = repeat.apply(this);
        muted = false;
        lastNumber = number;
        return result;
    }

    @Override
    public synchronized void emit(RunEvent event) {
        emit(event, clock.millis());
    }

    @Override
    public synchronized void emit(RunEvent event, long at) {
        if (muted) {
            return;
        }
        try {
            run.append(List.of(new Envelope(0, name, ++lastNumber, at, event)));
        } catch (RuntimeException e) {
            // The number is spent, so the run shows the gap as a lost event.
            Notices.LOG.log(System.Logger.Level.DEBUG, "An event was not stored", e);
        }
    }

    @Override
    public void attach(Attached file, byte[] content) {
        // A file channel closes itself under a thread that has been interrupted.
        boolean interrupted = Thread.interrupted();
        try {
            byte[] masked = run.maskFile(content);
            run.attachments().keep(file.file(), masked);
            emit(file.withSize(masked.length));
        } catch (RuntimeException | OutOfMemoryError e) {
            String why = e instanceof Refusal ? String.valueOf(e.getMessage()) : e.toString();
            emit(Attached.notKept(file.test(), file.step(), file.name(), why));
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public String mask(String text) {
        return run.mask(text);
    }

    @Override
    public void registerSecret(String value) {
        run.registerSecret(value);
    }
}
