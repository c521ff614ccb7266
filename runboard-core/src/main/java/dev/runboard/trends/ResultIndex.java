package dev.runboard.trends;

import static org.awaitility.Awaitility.await;

import dev.runboard.runs.RunChange;
import dev.runboard.runs.Runs;
import dev.runboard.store.IndexFolder;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Collectors;

/**
 * Keeps the results of all finished runs in segments. One thread of its own makes every change, some time after a run has
 * ended or as soon as somebody asks. A segment that is missing or damaged is made again from its runs.
 */
final class ResultIndex {
    /** Reads the index as it stands. {@code behind} is how many runs it lacks. */
    @FunctionalInterface
    interface Question<T> {
        T ask(Holdings holdings, int behind) throws IOException;
    }

    @FunctionalInterface
    private interface Content {
        void writeTo(SegmentWriter writer) throws IOException;
    }

    /** Runs that end close together share a segment, and a failure is drawn before any of this begins. */
    private static final int TICKS_OF_DELAY = 4;

    private static final int TICKS_AFTER_TROUBLE = 240;
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration PATIENCE_AT_CLOSE = Duration.ofSeconds(1);

    private final Runs runs;
    private final IndexFolder folder;
    private final Holdings holdings = new Holdings();
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final Set<String> news = ConcurrentHashMap.newKeySet();
    private final Set<String> finished = ConcurrentHashMap.newKeySet();
    private final AtomicInteger ticks = new AtomicInteger();
    private final ExecutorService thread = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new Daemons("index", ResultIndex.class.getClassLoader()));
    private volatile boolean unread;
    private volatile boolean untidy = true;
    private volatile boolean closing;

    /** Work that somebody has waited for in vain. Until it is done, nobody else waits. */
    private volatile Future<?> overdue = CompletableFuture.completedFuture(null);

    private Future<?> tending = CompletableFuture.completedFuture(null);
    private long lastNumber;

    ResultIndex(Runs runs, IndexFolder folder) {
        this.runs = runs;
        this.folder = folder;
        runs.watch(this::hear);
        takeNews();
        try {
            for (long number : folder.numbers()) {
                lastNumber = number;
                open(folder.file(number));
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The index of results is made again", e);
        }
        unread = !holdings.unread.isEmpty();
    }

    private void hear(RunChange change) {
        String id = change.run().id();
        boolean over = !change.run().live() && change.kind() != RunChange.Kind.DELETED;
        if (over ? finished.add(id) || change.kind() == RunChange.Kind.ENDED : finished.remove(id)) {
            news.add(id);
        }
    }

    private void open(Path file) throws IOException {
        try {
            holdings.add(new Segment(file, holdings.unread::get));
        } catch (IOException damaged) {
            Files.deleteIfExists(file);
        }
    }

    /** For the board's timer. It returns at once. */
    void tend() {
        if ((isBehind() || untidy) && tending.isDone() && ticks.incrementAndGet() >= TICKS_OF_DELAY) {
            ticks.set(0);
            tending = thread.submit(() -> work(true));
        }
    }

    private boolean isBehind() {
        // In this order, since the thread raises the flag before it takes the news.
        return !news.isEmpty() || unread;
    }

    <T> T answer(Question<T> question) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            if (isBehind() && overdue.isDone()) {
                await(() -> work(false), deadline);
            }
            Segment damaged;
            lock.readLock().lock();
            try {
                return question.ask(holdings, holdings.unread.size() + news.size());
            } catch (IOException e) {
                if (!(e instanceof Segment.Damage damage) || System.nanoTime() - deadline >= 0) {
                    throw new Refusal(
                            Refusal.Kind.UNAVAILABLE,
                            "The index of results cannot be read (" + e.getMessage()
                                    + "), and is being made again. Try again shortly.");
                }
                damaged = damage.segment;
            } finally {
                lock.readLock().unlock();
            }
            await(() -> drop(damaged), deadline);
        }
    }

    private void await(Runnable task, long deadline) {
        Future<?> done = overdue;
        try {
            done = thread.submit(task);
            done.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException e) {
            overdue = done;
            Notices.LOG.log(System.Logger.Level.DEBUG, "The index of results is still behind", e);
        } catch (InterruptedException | RejectedExecutionException e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "The application is stopping. Try again when it is back.");
        }
    }

    private void work(boolean tidy) {
        try {
            unread = true;
            takeNews();
            while (!holdings.unread.isEmpty() && !Thread.currentThread().isInterrupted()) {
                harvest();
            }
            unread = !holdings.unread.isEmpty();
            while (tidy && untidy && !closing) {
                compact();
            }
        } catch (Segment.Damage damage) {
            drop(damage.segment);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            ticks.set(-TICKS_AFTER_TROUBLE);
            Notices.LOG.log(System.Logger.Level.DEBUG, "The index of results will try again", e);
        }
    }

    private void takeNews() {
        List<String> ids = List.copyOf(news);
        change(() -> {
            ids.forEach(news::remove);
            holdings.update(ids, runs::finished);
        });
    }

    private void harvest() throws IOException {
        Harvest harvest = new Harvest();
        List<String> tried = new ArrayList<>();
        // The latest first, so that an answer given meanwhile lacks only the distant past.
        for (IndexedRun run : holdings.unread.values().stream()
                .sorted(IndexedRun.NEWEST_FIRST)
                .toList()) {
            if (harvest.hasNoRoomFor(run) || Thread.currentThread().isInterrupted()) {
                break;
            }
            try {
                harvest.add(run, runs.view(run.id()));
            } catch (Refusal e) {
                if (e.isOutage()) {
                    throw e;
                }
                Notices.LOG.log(System.Logger.Level.DEBUG, "A run is in no history until the next start", e);
            }
            tried.add(run.id());
        }
        replace(List.of(), harvest.runs, harvest::writeTo);
        change(() -> tried.forEach(holdings.unread::remove));
    }

    private void compact() throws IOException {
        List<Segment> due = Compaction.due(holdings.segments);
        if (due.isEmpty()) {
            untidy = false;
        } else {
            List<IndexedRun> kept =
                    due.stream().flatMap(segment -> segment.runs().stream()).toList();
            replace(due, kept, writer -> Compaction.merge(due, writer));
        }
    }

    /** After a crash in between, a run is in two segments, and counts in the first that is opened. */
    private void replace(List<Segment> old, List<IndexedRun> kept, Content content) throws IOException {
        Segment written = kept.isEmpty() ? null : write(kept, content);
        change(() -> {
            old.forEach(holdings::remove);
            if (written != null) {
                holdings.add(written);
            }
        });
        for (Segment segment : old) {
            Files.deleteIfExists(segment.file);
        }
    }

    private Segment write(List<IndexedRun> kept, Content content) throws IOException {
        Path file = folder.create(++lastNumber);
        try {
            try (SegmentWriter writer = new SegmentWriter(file, kept)) {
                content.writeTo(writer);
                writer.finish();
            }
            return new Segment(file, kept.stream().collect(Collectors.toMap(IndexedRun::id, run -> run))::get);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    private void drop(Segment damaged) {
        unread = true;
        try {
            replace(List.of(damaged), List.of(), writer -> {});
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "A damaged index file stays until the next start", e);
        }
    }

    private void change(Runnable change) {
        lock.writeLock().lock();
        try {
            change.run();
            untidy = true;
        } finally {
            lock.writeLock().unlock();
        }
    }

    /** Takes in the last runs if that is quick, so that the next start need not read their logs. */
    void close() {
        closing = true;
        try {
            if (isBehind()) {
                await(() -> work(false), System.nanoTime() + PATIENCE_AT_CLOSE.toNanos());
            }
        } catch (Refusal interrupted) {
            // The next start reads them.
        }
        thread.shutdownNow();
        Daemons.awaitEnd(thread);
    }
}
