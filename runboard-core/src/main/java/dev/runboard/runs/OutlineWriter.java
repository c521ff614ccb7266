package dev.runboard.runs;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunSummary;
import dev.runboard.outline.Chunks;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.store.RunStore;
import dev.runboard.store.StoredOutline;
import dev.runboard.store.StoredOutline.Draft;
import dev.runboard.store.StoredOutline.Places;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Stores the outlines of large runs that are over, on a thread of its own. It holds a run's lock for one chunk at a
 * time, and packs and writes outside it.
 */
final class OutlineWriter implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    private final RunStore store;
    private final Set<Run> waiting = ConcurrentHashMap.newKeySet();
    private final ExecutorService thread = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new Daemons("outline", OutlineWriter.class.getClassLoader()),
            new ThreadPoolExecutor.DiscardPolicy());

    OutlineWriter(RunStore store) {
        this.store = store;
    }

    /** Whether a run should have a stored outline. */
    static boolean isDue(RunSummary run) {
        return !run.live() && run.counts().total() > Chunks.SMALL_RUN;
    }

    /** Returns at once. It does nothing for a run that is small or live. */
    void store(Run run) {
        if (!isDue(run.summary()) || !waiting.add(run)) {
            return;
        }
        thread.execute(() -> {
            try {
                write(run);
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "The outline will be made again when the run is opened", e);
            }
        });
    }

    /** Waits for the runs that it holds now, so that they can leave the heap. Call it under no run's lock. */
    void awaitIdle() {
        try {
            thread.submit(() -> {}).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Outlines are still being stored", e);
        }
    }

    private void write(Run run) throws IOException {
        OutlineChunk first;
        Draft draft;
        int count;
        synchronized (run) {
            waiting.remove(run);
            first = run.chunks().get(0).with(run.summary());
            count = run.chunks().count();
            draft = new StoredOutline(store, run.id()).draft(requireNonNull(first.head()), run.logBytes());
        }
        long cursor = requireNonNull(first.head()).cursor();
        draft.add(0, first);
        for (int number = 1; number < count; number++) {
            OutlineChunk chunk;
            Places places;
            synchronized (run) {
                if (run.cursor() != cursor
                        || run.summary().live()
                        || Thread.currentThread().isInterrupted()) {
                    return;
                }
                chunk = run.chunks().get(number);
                long[] tests = run.chunks().testsIn(number);
                places = new Places(
                        tests, Arrays.stream(tests).mapToObj(run::placesOf).toArray(long[][]::new));
            }
            draft.add(number, chunk);
            draft.add(number, places);
        }
        draft.save();
    }

    @Override
    public void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
