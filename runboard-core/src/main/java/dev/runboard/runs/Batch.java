package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.store.Lines;
import dev.runboard.store.LogFormat;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Events from a publisher outside this process, all of them well-formed. */
public final class Batch {
    private static final Pattern PUBLISHER = Pattern.compile("[\\w.:-]{1,64}");

    private final List<Envelope> events = new ArrayList<>();
    private int lineNumber;
    private String checkedPublisher = "";

    private Batch() {}

    /** Reads NDJSON. One bad line refuses the whole batch. */
    public static Batch read(InputStream ndjson) throws IOException {
        Batch batch = new Batch();
        Lines.read(ndjson, (bytes, offset, length, position, terminated) -> batch.readLine(bytes, offset, length));
        return batch;
    }

    List<Envelope> events() {
        return events;
    }

    private void readLine(byte[] bytes, int offset, int length) {
        lineNumber++;
        if (isBlank(bytes, offset, length)) {
            return;
        }
        try {
            OptionalInt version = events.isEmpty() ? LogFormat.versionIn(bytes, offset, length) : OptionalInt.empty();
            if (version.isEmpty()) {
                add(Json.read(bytes, offset, length, Envelope.class));
            } else if (version.getAsInt() > LogFormat.VERSION) {
                throw refusal("it has format version " + version.getAsInt() + ", and this board reads up to "
                        + LogFormat.VERSION + "; upgrade the board");
            }
        } catch (MalformedJsonException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    private void add(Envelope envelope) {
        String publisher = envelope.publisher();
        if (publisher.isEmpty() || !publisher.equals(checkedPublisher)) {
            if (!PUBLISHER.matcher(publisher).matches() || publisher.equals(Run.BOARD)) {
                throw refusal(
                        "\"publisher\" must be up to 64 letters, digits and \"_.:-\", and not \"" + Run.BOARD + "\"");
            }
            checkedPublisher = publisher;
        }
        if (envelope.n() < 1 || envelope.at() < 1) {
            throw refusal("\"n\" must count from 1, and \"at\" must be a time in epoch milliseconds");
        }
        RunEvent event = envelope.event();
        if (event instanceof RunStarted
                || event instanceof CancelRequested
                || event instanceof RunOrphaned
                || event instanceof RunRevived
                || (event instanceof RunOpened opened && opened.queued())) {
            throw refusal("only the board queues, starts, cancels, orphans and revives a run");
        }
        events.add(envelope);
    }

    private static boolean isBlank(byte[] bytes, int offset, int length) {
        for (int at = offset; at < offset + length; at++) {
            if (!Character.isWhitespace(bytes[at])) {
                return false;
            }
        }
        return true;
    }

    private Refusal refusal(String cause) {
        return new Refusal(Kind.INVALID, "Line " + lineNumber + ": " + cause + ". Nothing of the batch was stored.");
    }
}
