package dev.runboard.runs;

import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.trouble.Notices;
import java.time.Clock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Numbers, stamps and masks the events of a publisher inside this process. */
final class LocalPublisher implements EventSink {
    private final String name;
    private final RunMasker masker;
    private final Backlog backlog;
    private final Clock clock;
    private long lastNumber;
    private boolean muted;

    LocalPublisher(String name, RunMasker masker, Backlog backlog, Clock clock) {
        this.name = name;
        this.masker = masker;
        this.backlog = backlog;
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
    public void emit(RunEvent event, long at) {
        emit(event, at, null);
    }

    private synchronized void emit(RunEvent event, long at, byte @Nullable [] file) {
        if (muted) {
            return;
        }
        try {
            backlog.add(masker.offer(name, ++lastNumber, at, event), file);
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
            // A copy, since the step may use its array again before the file is stored.
            byte[] masked = masker.maskFile(content.clone());
            emit(file.withSize(masked.length), clock.millis(), masked);
        } catch (RuntimeException | OutOfMemoryError e) {
            emit(Attached.notKept(file.test(), file.step(), file.name(), e.toString()));
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public String mask(String text) {
        return masker.mask(text);
    }

    @Override
    public void registerSecret(String value) {
        masker.register(value);
    }
}
