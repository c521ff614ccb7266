package dev.runboard.runs;

import dev.runboard.model.RunSummary;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Retention;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves finished runs off the board, and deletes them once they have been off it for long enough. */
public final class Archive {
    private final RunContext context;
    private final LoadedRuns loaded;
    private final Decisions decisions;
    private final Retention retention;
    private final Set<String> arrivals = ConcurrentHashMap.newKeySet();

    Archive(RunContext context, LoadedRuns loaded, Decisions decisions, Retention retention) {
        this.decisions = decisions;
        this.context = context;
        this.loaded = loaded;
        this.retention = retention;
        context.index().watch(change -> {
            if (change.bringsAnEnding()) {
                arrivals.add(change.run().id());
            }
        });
    }

    public Retention retention() {
        return retention;
    }

    /** Does nothing to a run that is in the archive already. */
    public void eject(RunSummary run) {
        try {
            if (!context.index()
                    .eject(
                            run.id(),
                            () -> context.store()
                                    .markEjected(
                                            run.id(),
                                            context.store().log(run.id()).size(),
                                            context.clock().instant()))) {
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "Run " + run.id() + " is live. Eject it once it has ended or become an orphan.");
            }
        } catch (IOException e) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE, "Run " + run.id() + " cannot be ejected: " + StoreFault.explain(e));
        }
    }

    /** Ejects what the runs that have ended since the last call push off the board. */
    public synchronized void evict() {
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

    private List<RunSummary> surplus(List<RunSummary> newestFirst, Set<String> arrived) {
        if (newestFirst.size() <= retention.runs()) {
            return List.of();
        }
        Set<RunSummary> kept = new HashSet<>();
        Suite.lastFull(newestFirst, true).ifPresent(kept::add);
        Suite.lastFull(newestFirst, false).ifPresent(kept::add);
        kept.add(newestFirst.get(0));
        // A run that has only just come, such as one whose publisher's clock is behind, must not vanish before it is
        // seen.
        Stream.concat(newestFirst.stream().filter(run -> arrived.contains(run.id())), newestFirst.stream())
                .sorted(Comparator.comparing(Archive::isOfAPlan))
                .takeWhile(run -> kept.size() < retention.runs())
                .forEachOrdered(kept::add);
        return newestFirst.stream().filter(run -> !kept.contains(run)).toList();
    }

    /** A plan lists its own runs, and has so many that they would push all others off the board. */
    private static boolean isOfAPlan(RunSummary run) {
        return run.origin() != null && run.origin().plan() != null;
    }

    /** The only thing that ever deletes a run. It spares those that were reviewed or published. */
    public void deleteAged() throws IOException {
        if (retention.days() == 0) {
            return;
        }
        Instant limit = context.clock().instant().minus(Duration.ofDays(retention.days()));
        List<String> aged = new ArrayList<>();
        for (String id : context.store().ejectedBefore(limit)) {
            if (context.index().removeUnlessKept(id)) {
                loaded.forget(id);
                decisions.forget(id);
                aged.add(id);
            }
        }
        if (!aged.isEmpty()) {
            context.store().delete(aged);
        }
    }
}
