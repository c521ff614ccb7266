package dev.runboard.junit.publishing;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.store.LineBuffer;
import dev.runboard.store.LogFormat;
import java.util.List;

/** Masks and numbers one publisher's events, and gathers them as lines. This is where Jackson is first loaded. */
final class LogWriter {
    private final String publisher;
    private final EventMasker masker;
    private final LineBuffer lines = new LineBuffer(1 << 12);
    private long n;

    LogWriter(String publisher, PublisherSettings settings, List<String> secrets) {
        this.publisher = publisher;
        masker = new Masking(settings.maskedKeys(), settings.maskedValues()).newMasker();
        secrets.forEach(masker::register);
        if (settings.token() != null) {
            masker.register(settings.token());
        }
    }

    void write(RunEvent event, long at) {
        EventMasker.Masked masked = masker.mask(event);
        LogFormat.writeLine(new Envelope(0, publisher, ++n, at, masked.event()), masked.json(), lines);
    }

    byte[] maskFile(byte[] content) {
        return masker.maskFile(content);
    }

    void skip(long events) {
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
        return lines.take();
    }
}
