package dev.runboard.http;

import dev.runboard.board.RunningBoard;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.time.Duration;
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

/** Feeds every open stream and held poll from one thread. An append only wakes it, so no viewer can hold up a writer. */
public final class Streams implements AutoCloseable {
    static final int MOST = 500;

    /** The least time between two looks at the board. */
    static final long BOARD_NANOS = Duration.ofMillis(200).toNanos();

    /** A viewer who takes nothing for this long is dropped. */
    static final long STALL_NANOS = Duration.ofSeconds(30).toNanos();

    /** A burst of events becomes one push per pause; the first event after a lull goes at once. */
    private static final long PAUSE_NANOS = Duration.ofMillis(10).toNanos();

    private final ThreadFactory threads;
    private final Map<EventStream, StreamSink> open = new ConcurrentHashMap<>();
    private final AtomicBoolean due = new AtomicBoolean();
    private final Semaphore signal = new Semaphore(0);
    private @Nullable ExecutorService pump;
    private volatile boolean closed;

    public Streams(ThreadFactory threads) {
        this.threads = threads;
    }

    boolean isFull() {
        return open.size() >= MOST;
    }

    synchronized EventStream prepare(RunningBoard board, EventStream.Delivery delivery) {
        if (closed) {
            throw new HttpProblem(503, "The application is stopping. Connect again when it is back.");
        }
        if (pump == null) {
            board.runs().onChange(this::wake);
            pump = Executors.newSingleThreadExecutor(threads);
            pump.execute(() -> feed(board));
        }
        return new EventStream(this, delivery);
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
        Overview overview = null;
        long overviewAt = 0;
        while (!closed) {
            try {
                boolean woken = signal.tryAcquire(open.isEmpty() ? Long.MAX_VALUE : BOARD_NANOS, TimeUnit.NANOSECONDS);
                due.set(false);
                Map<EventStream, StreamSink> viewers = Map.copyOf(open);
                if (overview == null
                        || System.nanoTime() - overviewAt >= BOARD_NANOS
                        || viewers.keySet().stream().anyMatch(stream -> stream.delivery.lacksBoard())) {
                    overview = new Overview(board.overview());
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

    private void push(EventStream stream, StreamSink sink, Overview overview) {
        boolean keep = false;
        try {
            keep = stream.delivery.push(sink, overview);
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
