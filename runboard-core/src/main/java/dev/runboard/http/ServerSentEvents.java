package dev.runboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tab's server-sent events: the board, and exactly the pages that the cursor route would return. */
final class ServerSentEvents implements EventStream.Delivery {
    private static final long PING_NANOS = Duration.ofSeconds(5).toNanos();

    /** The page then reconnects, and so passes the gate again. */
    private static final long LIFE_NANOS = Duration.ofMinutes(10).toNanos();

    private final List<Follower> followers;
    private final Runnable comeAgain;
    private final long openedAt = System.nanoTime();
    private long wroteAt = openedAt;
    private @Nullable String toldBoard;

    ServerSentEvents(List<Follower> followers, Runnable comeAgain) {
        this.followers = followers;
        this.comeAgain = comeAgain;
    }

    @Override
    public boolean lacksBoard() {
        return toldBoard == null;
    }

    @Override
    public boolean push(StreamSink sink, Overview board) throws IOException {
        long now = System.nanoTime();
        if (!sink.ready()) {
            return now - wroteAt < Streams.STALL_NANOS;
        }
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        if (!board.tag.equals(toldBoard)) {
            toldBoard = board.tag;
            frame(frames, "board", board.json);
        }
        for (Follower follower : followers) {
            Changes changes = follower.next();
            if (changes != null) {
                frame(frames, "changes", Json.write(changes));
            }
            if (follower.behind()) {
                comeAgain.run();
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
