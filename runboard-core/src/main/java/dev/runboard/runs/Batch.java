package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSettled;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.event.TestEvent;
import dev.runboard.json.CompactLine;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.store.LogFormat;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Events from a publisher outside this process, all of them well-formed. */
public final class Batch {

    private static final int LONGEST_LINE = 4 << 20;

    private final List<Envelope> events = new ArrayList<>();
    private final List<byte @Nullable []> json = new ArrayList<>();
    private String checkedPublisher = "";

    private Batch() {}

    /** Reads NDJSON. One bad line refuses the whole batch. */
    public static Batch read(byte[] ndjson) {
        requireShortLines(ndjson);
        Batch batch = new Batch();
        int unread = headerLength(ndjson);
        int firstUnreadLine = 1;
        for (int at = unread, line = 1; at < ndjson.length; at++, line++) {
            CompactLine compact = CompactLine.read(ndjson, at, ndjson.length, batch.checkedPublisher);
            if (compact == null) {
                at = endOfLine(ndjson, at);
            } else {
                batch.readWithTheMapper(ndjson, unread, at, firstUnreadLine);
                batch.add(compact.envelope(), compact.eventJson(ndjson), line);
                at = compact.end();
                unread = at + 1;
                firstUnreadLine = line + 1;
            }
        }
        batch.readWithTheMapper(ndjson, unread, ndjson.length, firstUnreadLine);
        return batch;
    }

    private void readWithTheMapper(byte[] ndjson, int from, int to, int firstLine) {
        if (from < to) {
            Json.readEach(
                    ndjson,
                    from,
                    to,
                    Envelope.class,
                    (envelope, line) -> add(envelope, null, firstLine - 1 + line),
                    (fault, line) -> {
                        throw refusal(firstLine - 1 + line, String.valueOf(fault.getMessage()));
                    });
        }
    }

    List<Envelope> events() {
        return events;
    }

    /** The JSON that an event came as, if that can be stored for it. */
    byte @Nullable [] jsonOf(int event) {
        return json.get(event);
    }

    /** A seal gives way to an event that says nothing, so that its number is not missed. */
    Batch withoutSeal() {
        Batch open = new Batch();
        for (int i = 0; i < events.size(); i++) {
            Envelope sent = events.get(i);
            boolean seals = sent.event() instanceof RunEvent.RunSealed;
            open.events.add(
                    seals
                            ? new Envelope(
                                    0, sent.publisher(), sent.n(), sent.at(), new RunEvent.Heartbeat(null, null, null))
                            : sent);
            open.json.add(seals ? null : json.get(i));
        }
        return open;
    }

    private static int endOfLine(byte[] ndjson, int from) {
        int end = from;
        while (end < ndjson.length && ndjson[end] != '\n') {
            end++;
        }
        return end;
    }

    private static void requireShortLines(byte[] ndjson) {
        int start = 0;
        int line = 1;
        for (int at = 0; ndjson.length - start > LONGEST_LINE; at++) {
            if (ndjson[at] == '\n') {
                start = at + 1;
                line++;
            } else if (at - start == LONGEST_LINE) {
                throw new Refusal(
                        Kind.TOO_LARGE,
                        "Line " + line + " is larger than " + (LONGEST_LINE >> 20)
                                + " MB. Shorten its texts, or attach them as files. Nothing of the batch was stored.");
            }
        }
    }

    private static int headerLength(byte[] ndjson) {
        int length = endOfLine(ndjson, 0);
        OptionalInt version;
        try {
            version = LogFormat.versionIn(ndjson, 0, length);
        } catch (MalformedJsonException notAHeader) {
            return 0;
        }
        if (version.orElse(0) > LogFormat.VERSION) {
            throw refusal(
                    1,
                    "it has format version " + version.getAsInt() + ", and this board reads up to " + LogFormat.VERSION
                            + "; upgrade the board");
        }
        return version.isPresent() ? length : 0;
    }

    private void add(Envelope envelope, byte @Nullable [] eventJson, int line) {
        String publisher = envelope.publisher();
        if (publisher.isEmpty() || !publisher.equals(checkedPublisher)) {
            if (!LogFormat.isPublisher(publisher) || publisher.equals(Run.BOARD)) {
                throw refusal(
                        line,
                        "\"publisher\" must be up to 64 letters, digits and \"_.:-\", and not \"" + Run.BOARD + "\"");
            }
            checkedPublisher = publisher;
        }
        if (envelope.n() < 1 || envelope.at() < 1) {
            throw refusal(line, "\"n\" must count from 1, and \"at\" must be a time in epoch milliseconds");
        }
        RunEvent event = envelope.event();
        if (event instanceof RunStarted
                || event instanceof CancelRequested
                || event instanceof RunOrphaned
                || event instanceof RunRevived
                || event instanceof RunSettled
                || event instanceof LaneLost
                || event instanceof LaneRevived
                || (event instanceof RunOpened opened && (opened.queued() || opened.runner() != null))) {
            throw refusal(line, "only the board queues, starts, cancels, settles, orphans and revives a run or a lane");
        }
        if (event instanceof RunEvent.DebugRequested
                || event instanceof TestEvent.Paused
                || event instanceof TestEvent.Resumed
                || (event instanceof RunOpened opening && opening.debug() != null)) {
            throw refusal(line, "only a run that the board executes can be debugged");
        }
        events.add(envelope);
        json.add(eventJson);
    }

    private static Refusal refusal(int line, String cause) {
        return new Refusal(Kind.INVALID, "Line " + line + ": " + cause + ". Nothing of the batch was stored.");
    }
}
