package dev.runboard.runs;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.json.Json;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What this process's own publishers have emitted for a run, until it is stored. Files take each event at once. A
 * database takes them in batches behind the steps' backs. While either is away they wait here, up to a bound.
 */
final class Backlog {
    /** An event and, if it is {@link Attached}, the masked file that must be stored before it. */
    @SuppressWarnings("ArrayRecordComponent") // handed straight to the store
    private record Item(Offer offer, byte @Nullable [] file) {
        /** The event is held both as objects and as JSON. */
        long weight() {
            return 200 + 3L * offer.json().length + (file == null ? 0 : file.length);
        }
    }

    private static final long MOST_IN_ANY_HEAP = 16 << 20;
    static final long MOST_BYTES =
            Math.min(MOST_IN_ANY_HEAP, Runtime.getRuntime().maxMemory() / 32);
    private static final long BATCH_BYTES = 1 << 20;

    private final RunWriter writer;
    private final RunMasker masker;
    private final Attachments attachments;
    private final RunContext context;
    private final Deque<Item> items = new ArrayDeque<>();

    /** By publisher, the number of its latest event, if that was dropped: no later one shows the gap yet. */
    private final Map<String, Long> droppedLast = new HashMap<>();

    private long bytes;
    private boolean planned;
    private @Nullable Refusal outage;

    Backlog(RunWriter writer, RunMasker masker, Attachments attachments, RunContext context) {
        this.writer = writer;
        this.masker = masker;
        this.attachments = attachments;
        this.context = context;
    }

    /** It waits only for a store that answers. A number that is dropped shows in the run as a lost event. */
    void add(Offer offer, byte @Nullable [] file) {
        Item item = new Item(offer, file);
        synchronized (this) {
            if (outage != null && bytes >= MOST_BYTES) {
                drop(offer);
                return;
            }
            items.add(item);
            bytes += item.weight();
            droppedLast.remove(offer.publisher());
            if (outage != null || (context.shared() && bytes < MOST_BYTES)) {
                plan(0);
                return;
            }
        }
        tryToFlush();
    }

    private synchronized void drop(Offer offer) {
        droppedLast.merge(offer.publisher(), offer.n(), Math::max);
    }

    private synchronized void plan(long delay) {
        if (!planned) {
            planned = true;
            context.later(delay, () -> {
                synchronized (this) {
                    planned = false;
                }
                tryToFlush();
            });
        }
    }

    private void tryToFlush() {
        try {
            storeAll();
        } catch (Refusal e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "Events wait for the store", e);
        }
    }

    /** Stores what has been emitted so far, or refuses. It does not wait for a database that is known to be away. */
    void flush() {
        synchronized (this) {
            if (outage != null && context.shared()) {
                throw outage;
            }
            if (items.isEmpty()) {
                return;
            }
        }
        storeAll();
    }

    /** For the run's end: events that say nothing, but whose numbers show what was dropped before them. */
    synchronized List<Offer> gaps() {
        List<Offer> marks = new ArrayList<>();
        RunEvent nothing = new RunEvent.Heartbeat(null, null, null);
        droppedLast.forEach((publisher, n) ->
                marks.add(new Offer(publisher, n + 1, context.clock().millis(), nothing, Json.write(nothing))));
        return marks;
    }

    private void storeAll() {
        writer.exclusively(() -> {
            try {
                for (int left = size(); left > 0; ) {
                    List<Item> batch = nextBatch();
                    store(batch);
                    remove(batch);
                    left -= batch.size();
                }
            } catch (Refusal e) {
                synchronized (this) {
                    outage = e;
                    plan(RunContext.RETRY_MILLIS);
                }
                throw e;
            }
            return true;
        });
    }

    private synchronized int size() {
        return items.size();
    }

    /** An event with a file comes first in its batch. */
    private synchronized List<Item> nextBatch() {
        List<Item> batch = new ArrayList<>();
        long weight = 0;
        for (Item item : items) {
            if (!batch.isEmpty() && (weight >= BATCH_BYTES || item.file() != null)) {
                break;
            }
            batch.add(item);
            weight += item.weight();
        }
        return batch;
    }

    private synchronized void remove(List<Item> stored) {
        stored.forEach(item -> bytes -= items.remove().weight());
        outage = null;
    }

    /** It refuses only what may succeed later. */
    private void store(List<Item> batch) {
        try {
            List<Offer> offers = batch.stream().map(this::withItsFileStored).toList();
            writer.append(() -> offers);
        } catch (RuntimeException | OutOfMemoryError e) {
            if (e instanceof Refusal refusal && isPassing(refusal)) {
                throw refusal;
            }
            if (batch.size() > 1) {
                batch.forEach(item -> store(List.of(item)));
            } else {
                drop(batch.get(0).offer());
                Notices.LOG.log(System.Logger.Level.DEBUG, "An event was not stored", e);
            }
        }
    }

    private static boolean isPassing(Refusal refusal) {
        return refusal.isOutage() || refusal.kind() == Kind.BUSY;
    }

    private Offer withItsFileStored(Item item) {
        Offer offer = item.offer();
        if (item.file() == null || !(offer.event() instanceof Attached file)) {
            return offer;
        }
        try {
            attachments.keep(file.file(), item.file());
            return offer;
        } catch (Refusal e) {
            // A disk with no room for the file may have room for the events, which must not wait behind it.
            if (isPassing(e) && context.shared()) {
                throw e;
            }
            RunEvent notKept = Attached.notKept(file.test(), file.step(), file.name(), String.valueOf(e.getMessage()));
            return masker.offer(offer.publisher(), offer.n(), offer.at(), notKept);
        }
    }
}
