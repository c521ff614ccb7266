package dev.runboard.http;

import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.wire.BoardNews;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One answer with what a stream would send. It ends with the first news, so a proxy that buffers passes it on. */
final class Poll implements EventStream.Delivery {
    private static final long HOLD_NANOS = Duration.ofSeconds(5).toNanos();

    private final List<Follower> followers;
    private final @Nullable String knownBoard;
    private final List<Changes> pages = new ArrayList<>();
    private final long openedAt = System.nanoTime();
    private boolean answered;

    /** @param knownBoard the tag of the board that the viewer has */
    Poll(List<Follower> followers, @Nullable String knownBoard) {
        this.followers = followers;
        this.knownBoard = knownBoard;
    }

    /** For a request that cannot be held. */
    BoardNews answerNow(Overview board) {
        collect();
        return news(board, false);
    }

    @Override
    public boolean lacksBoard() {
        return knownBoard == null && !answered;
    }

    @Override
    public boolean push(StreamSink sink, Overview board) throws IOException {
        long age = System.nanoTime() - openedAt;
        if (!answered && sink.ready()) {
            collect();
            if (isDue(board, age)) {
                sink.write(Json.write(news(board, true)));
                answered = true;
            }
        }
        return !(answered && sink.ready()) && age < Streams.STALL_NANOS;
    }

    private void collect() {
        for (Follower follower : followers) {
            Changes page = follower.next();
            if (page != null) {
                pages.add(page);
            }
        }
    }

    private boolean isDue(Overview board, long age) {
        // Each follower gives its first page whatever it holds, and later ones only for news.
        boolean runChanged =
                pages.size() > followers.size() || followers.stream().anyMatch(Follower::beganBehind);
        // No sooner than in a stream, or two replicas whose boards differ would keep a viewer asking without rest.
        boolean boardChanged = !board.tag.equals(knownBoard) && age >= Streams.BOARD_NANOS;
        return knownBoard == null || runChanged || boardChanged || age >= HOLD_NANOS;
    }

    private BoardNews news(Overview board, boolean holds) {
        return new BoardNews(board.tag.equals(knownBoard) ? null : board.board, board.tag, pages, holds);
    }
}
