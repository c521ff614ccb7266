package dev.runboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** One tab's server-sent events: the board, and exactly the pages that the cursor route would return. */
public final class EventStream {
    private static final long PING_NANOS = Duration.ofSeconds(5).toNanos();
    private static final long STALL_NANOS = Duration.ofSeconds(30).toNanos();

    /** The page then reconnects, and so passes the gate again. */
    private static final long LIFE_NANOS = Duration.ofMinutes(10).toNanos();

    private final Streams streams;
    private final List<Follower> followers;
    private final long openedAt = System.nanoTime();
    private long wroteAt = openedAt;
    private byte[] toldBoard = {};

    EventStream(Streams streams, List<Follower> followers) {
        this.streams = streams;
        this.followers = followers;
    }

    /** Starts sending. The adapter has sent the headers. */
    public void open(StreamSink sink) {
        streams.add(this, sink);
    }

    /** The sink has become ready again. */
    public void wake() {
        streams.wake();
    }

    /** The connection is gone. */
    public void closed() {
        streams.remove(this);
    }

    boolean isNew() {
        return toldBoard.length == 0;
    }

    /** Sends what is due, and says whether the stream should stay open. */
    boolean push(StreamSink sink, byte[] board) throws IOException {
        long now = System.nanoTime();
        if (!sink.ready()) {
            return now - wroteAt < STALL_NANOS;
        }
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        if (!Arrays.equals(board, toldBoard)) {
            toldBoard = board;
            frame(frames, "board", board);
        }
        for (Follower follower : followers) {
            Changes changes = follower.next();
            if (changes != null) {
                frame(frames, "changes", Json.write(changes));
            }
            if (follower.behind()) {
                streams.wake();
            }
        }
        if (frames.size() == 0 && now - wroteAt > PING_NANOS) {
            frame(frames, "ping", "{}".getBytes(UTF_8));
        }
        if (frames.size() > 0) {
            sink.write(frames.toByteArray());
            wroteAt = now;
        }
        return now - openedAt < LIFE_NANOS;
    }

    private static void frame(ByteArrayOutputStream out, String event, byte[] json) {
        out.writeBytes(("event: " + event + "\ndata: ").getBytes(UTF_8));
        out.writeBytes(json);
        out.write('\n');
        out.write('\n');
    }
}
