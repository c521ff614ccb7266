package dev.runboard.junit.publishing;

import dev.runboard.event.TestEvent;
import dev.runboard.junit.publishing.Parcel.Weight;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The bounded queue before one destination. Adding never waits. Every parcel counts for at least {@link
 * Parcel#OVERHEAD} bytes, so the bound on bytes is also one on their number. Detail may fill only half of it.
 */
final class Outbox {
    private final long capacity;
    private final ArrayDeque<Parcel> parcels = new ArrayDeque<>();
    private final Map<Long, Integer> droppedDetail = new HashMap<>();
    private long bytes;
    private long droppedResults;
    private boolean closed;
    private boolean hurried;

    Outbox(long capacity) {
        this.capacity = capacity;
    }

    synchronized Outbox copy() {
        Outbox copy = new Outbox(capacity);
        copy.parcels.addAll(parcels);
        copy.droppedDetail.putAll(droppedDetail);
        copy.bytes = bytes;
        copy.droppedResults = droppedResults;
        copy.closed = closed;
        return copy;
    }

    synchronized void add(Parcel parcel) {
        if (closed) {
            return;
        }
        Integer lacking = parcel instanceof Parcel.Ending && !droppedDetail.isEmpty()
                ? droppedDetail.remove(parcel.test())
                : null;
        if (!hasRoomFor(parcel)) {
            drop(parcel);
            return;
        }
        if (droppedResults > 0) {
            put(new Parcel.Gap(droppedResults));
            droppedResults = 0;
        }
        if (lacking != null) {
            put(cutLine(parcel.test(), lacking));
        }
        put(parcel instanceof Parcel.Ending ending ? ending.event() : parcel);
    }

    private boolean hasRoomFor(Parcel parcel) {
        return switch (parcel.weight()) {
            case IDLE -> bytes < capacity / 100;
            case DETAIL -> bytes + parcel.bytes() <= capacity / 2;
            case RESULT -> bytes + parcel.bytes() <= capacity;
            case ESSENTIAL -> true;
        };
    }

    private void drop(Parcel parcel) {
        if (parcel.weight() == Weight.RESULT) {
            droppedResults++;
        } else if (parcel.weight() == Weight.DETAIL) {
            droppedDetail.merge(parcel.test(), 1, Integer::sum);
        }
    }

    private static Parcel cutLine(long test, int dropped) {
        return new Parcel.Event(
                Weight.RESULT,
                test,
                System.currentTimeMillis(),
                Parcel.OVERHEAD,
                launch -> new TestEvent.Logged(
                        test,
                        null,
                        "… Pieces of this test's output and detail were dropped, as the board did not keep up: "
                                + dropped + "."));
    }

    private void put(Parcel parcel) {
        parcels.add(parcel);
        bytes += parcel.bytes();
        if (parcels.size() == 1) {
            notifyAll();
        }
    }

    /** Takes nothing more, but still gives what it has. */
    synchronized void close() {
        closed = true;
        notifyAll();
    }

    synchronized void discard() {
        close();
        parcels.clear();
    }

    /** What it holds now is waited for. */
    synchronized void hurry() {
        hurried = !parcels.isEmpty();
        notifyAll();
    }

    /** Lets parcels gather for this long, unless it is closed or hurried, or has a batch's worth. */
    synchronized void gather(long millis, long batch) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        for (long left; !closed && !hurried && bytes < batch && (left = deadline - System.nanoTime()) > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
    }

    /** Waits for parcels, and takes about this many bytes of them. Empty only when it is closed and has no more. */
    synchronized List<Parcel> take(long most) throws InterruptedException {
        while (parcels.isEmpty() && !closed) {
            wait();
        }
        List<Parcel> taken = new ArrayList<>();
        for (long before = bytes; before - bytes < most && !parcels.isEmpty(); ) {
            Parcel next = parcels.remove();
            taken.add(next);
            bytes -= next.bytes();
        }
        hurried &= !parcels.isEmpty();
        return taken;
    }
}
