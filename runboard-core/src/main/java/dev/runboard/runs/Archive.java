package dev.runboard.runs;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Retention;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves finished runs off the board, and deletes them once they have been off it for long enough. */
public final class Archive {
    private static final int DELETED_AT_ONCE = 1000;

    private final RunContext context;
    private final Following following;
    private final LoadedRuns loaded;
    private final Decisions decisions;
    private final Retention retention;
    private final Set<String> arrivals = ConcurrentHashMap.newKeySet();
    private final Object evicting = new Object();

    /** Absent unless this replica coordinates. */
    private volatile @Nullable Watch watch;

    Archive(RunContext context, LoadedRuns loaded, Decisions decisions, Following following, Retention retention) {
        this.decisions = decisions;
        this.context = context;
        this.loaded = loaded;
        this.retention = retention;
        this.following = following;
    }

    public Retention retention() {
        return retention;
    }

    /** Does nothing to a run that is in the archive already. */
    public void eject(RunSummary run) {
        Lock lock = loaded.lockOf(run.id());
        lock.lock();
        try {
            ejectAsListed(run.id());
        } finally {
            lock.unlock();
        }
    }

    private void ejectAsListed(String id) {
        RunSummary run = context.index().listed(id);
        long end = context.index().endOf(id);
        try {
            if (run.live()
                    || !(run.ejected()
                            || context.store()
                                    .markEjected(id, end, context.clock().instant()))) {
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "Run " + id + " is live. Eject it once it has ended or become an orphan.");
            }
        } catch (IOException e) {
            throw Refusal.ofOutage("Run " + id + " cannot be ejected: " + StoreFault.explain(e));
        }
        context.index().putFinished(run, end, true);
    }

    /** Only the coordinator evicts. One that takes over looks at all runs, as after a restart. */
    synchronized void coordinate(boolean now) {
        if (now && watch == null) {
            watch = context.index().watch(change -> {
                if (change.bringsAnEnding()) {
                    arrivals.add(change.run().id());
                }
            });
        } else if (!now && watch != null) {
            watch.close();
            watch = null;
            arrivals.clear();
        }
    }

    /** Ejects what the runs that have ended since the last call push off the board. */
    public void evict() {
        if (arrivals.isEmpty()) {
            return;
        }
        synchronized (evicting) {
            Set<String> arrived = Set.copyOf(arrivals);
            arrivals.removeAll(arrived);
            if (arrived.isEmpty() || retention.runs() == 0) {
                return;
            }
            Map<Suite, List<RunSummary>> suites =
                    context.index().finishedOnBoard().stream().collect(Collectors.groupingBy(Suite::of));
            for (List<RunSummary> runs : suites.values()) {
                try {
                    surplus(runs, arrived).forEach(this::eject);
                } catch (Refusal e) {
                    Notices.LOG.log(System.Logger.Level.DEBUG, "A run stays on the board until the next one ends", e);
                }
            }
        }
    }

    private List<RunSummary> surplus(List<RunSummary> newestFirst, Set<String> arrived) {
        if (newestFirst.size() <= retention.runs()) {
            return List.of();
        }
        Set<RunSummary> kept = new HashSet<>();
        Suite.lastFull(newestFirst, true).ifPresent(kept::add);
        Suite.lastFull(newestFirst, false).ifPresent(kept::add);
        newestFirst.stream().filter(run -> !neverStarted(run)).findFirst().ifPresent(kept::add);
        // A run that has only just come, such as one whose publisher's clock is behind, must not vanish before it is
        // seen.
        Stream.concat(newestFirst.stream().filter(run -> arrived.contains(run.id())), newestFirst.stream())
                .sorted(Comparator.comparing(Archive::neverStarted).thenComparing(Archive::isOfAPlan))
                .takeWhile(run -> kept.size() < retention.runs())
                .forEachOrdered(kept::add);
        return newestFirst.stream().filter(run -> !kept.contains(run)).toList();
    }

    /** Clearing the queue ends many at once, and none has a result. */
    private static boolean neverStarted(RunSummary run) {
        return run.status() == RunStatus.CANCELLED && run.startedAt() == null;
    }

    /** A plan lists its own runs, and has so many that they would push all others off the board. */
    private static boolean isOfAPlan(RunSummary run) {
        return run.origin() != null && run.origin().plan() != null;
    }

    /** The only thing that ever deletes a run. It spares those that were reviewed or published. */
    public void deleteAged() throws IOException {
        if (retention.days() == 0 || watch == null) {
            return;
        }
        List<String> aged =
                context.store().ejectedBefore(context.clock().instant().minus(Duration.ofDays(retention.days())));
        // What the last coordinator decided must be known. The store itself spares a run that has been revived.
        if (aged.isEmpty() || !following.catchUp()) {
            return;
        }
        for (int from = 0; from < aged.size(); from += DELETED_AT_ONCE) {
            delete(aged.subList(from, Math.min(aged.size(), from + DELETED_AT_ONCE)));
        }
    }

    /** A run that somebody is reviewing or reviving just now is left for the next time. */
    private void delete(List<String> aged) throws IOException {
        List<Lock> held = new ArrayList<>();
        try {
            List<String> doomed = new ArrayList<>();
            for (String id : aged) {
                Lock lock = loaded.lockOf(id);
                if (lock.tryLock()) {
                    held.add(lock);
                    if (!context.index().decided(id).keepsTheRun()
                            && (context.index().isEjected(id)
                                    || !context.index().has(id))) {
                        doomed.add(id);
                    }
                }
            }
            for (String id :
                    doomed.isEmpty() ? Set.<String>of() : context.store().delete(doomed)) {
                boolean decided = !context.index().decided(id).equals(Decided.NOTHING);
                context.index().remove(id);
                loaded.forget(id);
                if (decided) {
                    decisions.forget(id);
                }
            }
        } finally {
            held.forEach(Lock::unlock);
        }
    }
}
