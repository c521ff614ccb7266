package dev.runboard.runs;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes sure that a log has at most one {@link Run} in memory. The latest few are kept; any other lasts as long as
 * something uses it.
 */
final class LoadedRuns {
    private static final int KEPT = 8;

    private static final class Slot {
        WeakReference<@Nullable Run> run = new WeakReference<>(null);
    }

    private final RunContext context;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private final Set<Run> recent = new LinkedHashSet<>();

    LoadedRuns(RunContext context) {
        this.context = context;
    }

    /** Reads the log if need be; meanwhile other runs can be asked for. */
    Run get(String id) {
        Slot slot = slots.computeIfAbsent(id, key -> new Slot());
        Run run;
        synchronized (slot) {
            run = slot.run.get();
            if (run == null) {
                try {
                    run = new Run(id, context);
                } catch (IOException e) {
                    throw Run.unreadable(id, e);
                }
                slot.run = new WeakReference<>(run);
            }
        }
        keep(run);
        return run;
    }

    /** For a run that has been deleted, whose id may be used again. */
    synchronized void forget(String id) {
        slots.remove(id);
        recent.removeIf(run -> run.id().equals(id));
    }

    private synchronized void keep(Run run) {
        recent.remove(run);
        recent.add(run);
        if (recent.size() > KEPT) {
            recent.remove(recent.iterator().next());
        }
    }
}
