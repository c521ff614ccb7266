package dev.runboard.junit.publishing;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.store.LineBuffer;
import dev.runboard.store.LogFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Masks and numbers one publisher's events, and gathers them as lines. */
final class LogWriter {
    private final String publisher;
    private final EventMasker masker;
    private final LineBuffer lines = new LineBuffer(1 << 12);
    private long n;
    private @Nullable AttemptStarted held;
    private long heldAt;

    LogWriter(String publisher, PublisherSettings settings, List<String> secrets) {
        this.publisher = publisher;
        masker = new Masking(settings.maskedKeys(), settings.maskedValues()).newMasker();
        secrets.forEach(masker::register);
        if (settings.token() != null) {
            masker.register(settings.token());
        }
    }

    /** An end alone stands for an attempt that took no time, so the start of such a one is left out. */
    void write(RunEvent event, long at) {
        if (held != null && event instanceof AttemptFinished end && end.test() == held.test() && at == heldAt) {
            held = null;
        }
        release();
        if (event instanceof AttemptStarted start) {
            held = start;
            heldAt = at;
        } else {
            add(event, at);
        }
    }

    private void release() {
        if (held != null) {
            add(held, heldAt);
            held = null;
        }
    }

    private void add(RunEvent event, long at) {
        EventMasker.Masked masked = masker.mask(event);
        LogFormat.writeLine(new Envelope(0, publisher, ++n, at, masked.event()), masked.json(), lines);
    }

    byte[] maskFile(byte[] content) {
        return masker.maskFile(content);
    }

    void skip(long events) {
        release();
        n += events;
    }

    void registerSecret(String value) {
        masker.register(value);
    }

    int size() {
        return lines.size();
    }

    /** The lines since the last call. */
    byte[] take() {
        release();
        return lines.take();
    }
}
