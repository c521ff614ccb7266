package dev.runboard.runs;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Makes sure that a log has at most one {@link Run} in memory. The latest is kept, and as many before it as fit a
 * budget; any other lasts as long as something uses it, as the index does a live one. A run weighs what its log does,
 * which is about what its outline takes of the heap, or more.
 */
final class LoadedRuns {
    private static final long BUDGET = Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);

    /** What even an empty run takes, for its masker and its tables. */
    private static final long LEAST_WEIGHT = 64 << 10;

    private static final class Slot {
        final Lock lock = new ReentrantLock();
        volatile WeakReference<@Nullable Run> run = new WeakReference<>(null);
    }

    private final RunContext context;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private final Object largeLoad = new Object();

    /** With their weights, the least recent first. */
    private final Map<Run, Long> recent = new LinkedHashMap<>();

    private long weight;

    LoadedRuns(RunContext context) {
        this.context = context;
    }

    /** Reads the log if need be; meanwhile other runs can be asked for. */
    Run get(String id) {
        Slot slot = slotOf(id);
        Run run = slot.run.get();
        if (run == null) {
            slot.lock.lock();
            try {
                run = slot.run.get();
                if (run == null) {
                    run = load(id, slot.lock);
                    slot.run = new WeakReference<>(run);
                }
            } finally {
                slot.lock.unlock();
            }
        }
        keep(run, LEAST_WEIGHT + run.logBytes());
        return run;
    }

    /** What this replica holds while it loads, writes, follows, decides about, ejects or deletes the run. */
    Lock lockOf(String id) {
        return slotOf(id).lock;
    }

    private Slot slotOf(String id) {
        return slots.computeIfAbsent(id, key -> new Slot());
    }

    /** The run, if that takes no reading. */
    @Nullable
    Run inMemory(String id) {
        Slot slot = slots.get(id);
        return slot == null ? null : slot.run.get();
    }

    private Run load(String id, Lock lock) {
        try {
            if (context.store().log(id).size() < BUDGET / 4) {
                return new Run(id, context, lock);
            }
            // One large log at a time, and only once the others have been let go.
            synchronized (largeLoad) {
                context.outlines().awaitIdle();
                shrinkTo(0);
                return new Run(id, context, lock);
            }
        } catch (IOException e) {
            throw Run.unreadable(id, e);
        }
    }

    /** For a run that has been deleted, whose id may be used again. */
    synchronized void forget(String id) {
        Slot slot = slots.remove(id);
        if (slot != null) {
            drop(slot.run.get());
        }
    }

    private synchronized void keep(Run run, long its) {
        drop(run);
        shrinkTo(BUDGET - its);
        recent.put(run, its);
        weight += its;
    }

    private synchronized void shrinkTo(long most) {
        while (weight > most && !recent.isEmpty()) {
            drop(recent.keySet().iterator().next());
        }
    }

    private void drop(@Nullable Run run) {
        weight -= requireNonNullElse(recent.remove(run), 0L);
    }
}
