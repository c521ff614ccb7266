package dev.runboard.http;

import dev.runboard.board.RunningBoard;
import dev.runboard.json.Json;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Feeds every open stream from one thread. An append only wakes it, so no viewer can hold up a writer. */
public final class Streams implements AutoCloseable {
    private static final int MOST_STREAMS = 500;

    /** A burst of events becomes one push per pause; the first event after a lull goes at once. */
    private static final long PAUSE_NANOS = Duration.ofMillis(10).toNanos();

    private static final long BOARD_NANOS = Duration.ofMillis(200).toNanos();

    private final ThreadFactory threads;
    private final Map<EventStream, StreamSink> open = new ConcurrentHashMap<>();
    private final AtomicBoolean due = new AtomicBoolean();
    private final Semaphore signal = new Semaphore(0);
    private @Nullable ExecutorService pump;
    private volatile boolean closed;

    public Streams(ThreadFactory threads) {
        this.threads = threads;
    }

    public synchronized EventStream prepare(RunningBoard board, List<Follower> followers) {
        if (closed) {
            throw new HttpProblem(503, "The application is stopping. Connect again when it is back.");
        }
        if (open.size() >= MOST_STREAMS) {
            throw new HttpProblem(
                    429, MOST_STREAMS + " streams are open already. Poll api/board and api/runs/{id}/changes instead.");
        }
        if (pump == null) {
            board.runs().onChange(this::wake);
            pump = Executors.newSingleThreadExecutor(threads);
            pump.execute(() -> feed(board));
        }
        return new EventStream(this, followers);
    }

    void add(EventStream stream, StreamSink sink) {
        open.put(stream, sink);
        if (closed) {
            remove(stream);
        }
        wake();
    }

    void remove(EventStream stream) {
        StreamSink sink = open.remove(stream);
        if (sink != null) {
            sink.close();
        }
    }

    public boolean anyOpen() {
        return !open.isEmpty();
    }

    void wake() {
        if (!open.isEmpty() && !due.get() && !due.getAndSet(true)) {
            signal.release();
        }
    }

    private void feed(RunningBoard board) {
        byte[] overview = {};
        long overviewAt = 0;
        while (!closed) {
            try {
                boolean woken = signal.tryAcquire(open.isEmpty() ? Long.MAX_VALUE : BOARD_NANOS, TimeUnit.NANOSECONDS);
                due.set(false);
                Map<EventStream, StreamSink> viewers = Map.copyOf(open);
                if (System.nanoTime() - overviewAt >= BOARD_NANOS
                        || viewers.keySet().stream().anyMatch(EventStream::isNew)) {
                    overview = Json.write(board.overview());
                    overviewAt = System.nanoTime();
                }
                for (Map.Entry<EventStream, StreamSink> viewer : viewers.entrySet()) {
                    push(viewer.getKey(), viewer.getValue(), overview);
                }
                if (woken) {
                    LockSupport.parkNanos(PAUSE_NANOS);
                }
            } catch (InterruptedException e) {
                return;
            } catch (RuntimeException | OutOfMemoryError e) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "A round of pushes failed; the next one catches up", e);
            }
        }
    }

    private void push(EventStream stream, StreamSink sink, byte[] overview) {
        boolean keep = false;
        try {
            keep = stream.push(sink, overview);
        } catch (IOException | RuntimeException e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "A viewer has gone", e);
        } finally {
            if (!keep) {
                remove(stream);
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        signal.release();
        if (pump != null) {
            pump.shutdown();
            Daemons.awaitEnd(pump);
        }
        open.keySet().forEach(this::remove);
    }
}
