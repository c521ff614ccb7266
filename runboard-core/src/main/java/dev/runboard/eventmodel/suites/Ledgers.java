package dev.runboard.eventmodel.suites;

import dev.runboard.model.BoundTest;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Watch;
import dev.runboard.store.ModelDocuments;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** Keeps each suite's ledger current and stored. It reads only runs that bear on one. It is not thread-safe. */
public final class Ledgers {
    /** How far back the ledger of a suite is rebuilt, if it has lost its file. */
    private static final int MOST_CAUGHT_UP = 10;

    private static final int MOST_TAKEN_SINGLY = 1_000;

    private final Runs runs;
    private final ModelDocuments folder;
    private final Notices notices;
    private final Map<SuiteKey, Ledger> ledgers = new HashMap<>();
    private final Map<String, Integer> liveBindings = new HashMap<>();
    private final Deque<RunSummary> ended = new ArrayDeque<>();
    private final BlockingQueue<RunSummary> endings = new LinkedBlockingQueue<>();
    private final Watch watch;

    public Ledgers(Runs runs, ModelDocuments folder, Notices notices) {
        this.runs = runs;
        this.folder = folder;
        this.notices = notices;
        folder.readAll(Ledger.class, ledger -> ledgers.put(ledger.suite(), ledger));
        Map<SuiteKey, Integer> taken = new HashMap<>();
        watch = runs.watch(change -> {
            if (change.bringsAnEnding()) {
                endings.add(change.run());
            }
        });
        takeEndings().stream()
                .filter(this::isNews)
                .sorted(Comparator.comparingLong(Ledger::arrivalOf).reversed())
                .filter(run -> taken.merge(SuiteKey.of(run), 1, Integer::sum) <= MOST_CAUGHT_UP)
                .forEachOrdered(ended::addFirst);
    }

    private List<RunSummary> takeEndings() {
        List<RunSummary> taken = new ArrayList<>();
        endings.drainTo(taken);
        return taken;
    }

    /** Stops hearing of runs. */
    public void close() {
        watch.close();
    }

    private boolean isNews(RunSummary run) {
        Ledger ledger = ledgers.get(SuiteKey.of(run));
        return bearsOnALedger(run) && (ledger == null || Ledger.arrivalOf(run) > ledger.through());
    }

    /** A result file has no place for bindings, so an import without any does not say that they are gone. */
    private boolean bearsOnALedger(RunSummary run) {
        Ledger ledger = ledgers.get(SuiteKey.of(run));
        boolean imported = run.origin() != null && run.origin().importedAt() != null;
        return run.bindings() != null
                || (!imported && ledger != null && !ledger.specifications().isEmpty());
    }

    public Collection<Ledger> all() {
        return ledgers.values();
    }

    /** Takes in the runs that have ended, and the new bindings of live ones. True if a model may have changed. */
    public boolean catchUp() {
        boolean changed = false;
        ended.addAll(takeEndings());
        for (RunSummary run; (run = ended.poll()) != null; ) {
            liveBindings.remove(run.id());
            changed |= bearsOnALedger(run) && take(run);
        }
        for (RunSummary run : runs.live()) {
            Integer bindings = run.bindings();
            if (bindings != null && !run.catalogued() && bindings >= dueAfter(liveBindings.getOrDefault(run.id(), 0))) {
                liveBindings.put(run.id(), bindings);
                changed |= take(run);
            }
        }
        return changed;
    }

    /** Each taking reads all of a run's bindings, so a large run is taken in ever larger steps, and in full at its end. */
    private static int dueAfter(int taken) {
        return taken + (taken < MOST_TAKEN_SINGLY ? 1 : taken / 10);
    }

    private boolean take(RunSummary run) {
        SuiteKey suite = SuiteKey.of(run);
        Ledger before = ledgers.getOrDefault(suite, Ledger.empty(suite, 0));
        Ledger after;
        try {
            List<BoundTest> tests =
                    run.bindings() == null ? List.of() : runs.get(run.id()).boundTests();
            after = before.after(run, tests, runs.view(run.id()));
        } catch (Refusal e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + run.id() + " adds nothing to an Event Model", e);
            return false;
        }
        ledgers.put(suite, after);
        if (!run.live()) {
            save(after);
        }
        return !before.showsTheSameAs(after);
    }

    private void save(Ledger ledger) {
        try {
            folder.write(ledger.suite().parts(), ledger);
            notices.clear("ledger");
        } catch (Refusal e) {
            notices.raise("ledger", String.valueOf(e.getMessage()));
        }
    }

    /** Forgets some of a suite's bindings, until a run brings them again. */
    public void forget(Ledger ledger, Predicate<BoundTest.Binding> doomed) {
        List<KnownSpecification> kept = ledger.specifications().stream()
                .map(one -> new KnownSpecification(
                        one.observed(),
                        one.bindings().stream().filter(doomed.negate()).toList(),
                        one.module(),
                        one.command(),
                        one.asOf()))
                .filter(one -> !one.bindings().isEmpty())
                .toList();
        Ledger rest =
                new Ledger(ledger.suite(), ledger.checkout(), ledger.at(), ledger.through(), ledger.fullAt(), kept);
        folder.write(rest.suite().parts(), rest);
        ledgers.put(rest.suite(), rest);
    }
}
