package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent;
import dev.runboard.model.RunSummary;
import dev.runboard.reducer.RunReducer;
import dev.runboard.store.LogMoved;
import dev.runboard.store.RunLog;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The way of an event into one run: numbered, stored, and only then reduced and listed. The writer's lock guards it. */
final class Intake {
    private final Run run;
    private final RunContext context;
    private final RunLog log;
    private final RunReducer reducer;
    private volatile long reached;
    private int damagedLines;

    Intake(Run run, RunContext context, RunLog log, RunReducer reducer) {
        this.run = run;
        this.context = context;
        this.log = log;
        this.reducer = reducer;
    }

    /** Where the log ends, as far as it has been reduced. Any thread may ask. */
    long reached() {
        return reached;
    }

    /** Reads the whole log, before anybody else knows the run. */
    void load(Consumer<Envelope> witness) throws IOException {
        log.catchUp(witness.andThen(reducer::apply));
        reached = log.bytes();
        reportDamage();
    }

    /** Takes all of the offers that are new, or none, and returns those. Empty if the log has moved on meanwhile. */
    Optional<List<Offer>> take(List<Offer> offers) {
        List<Offer> news = newsIn(offers);
        if (news.isEmpty()) {
            return Optional.of(news);
        }
        List<RunLog.Entry> entries = new ArrayList<>(news.size());
        List<Envelope> events = new ArrayList<>(news.size());
        for (Offer offer : news) {
            RunLog.Entry entry = offer.numbered(reducer.cursor() + entries.size() + 1);
            entries.add(entry);
            events.add(entry.envelope());
        }
        try {
            log.append(entries);
        } catch (LogMoved e) {
            return Optional.empty();
        } catch (IOException e) {
            throw cannotStore(e);
        }
        context.notices().clear("disk");
        reduce(events);
        if (!reducer.live()) {
            Filing.store(run, context);
        }
        return Optional.of(news);
    }

    private List<Offer> newsIn(List<Offer> offers) {
        List<Offer> news = new ArrayList<>(offers.size());
        Map<String, Long> lastNumbers = new HashMap<>(4);
        String publisher = Run.BOARD;
        long last = reducer.lastNumberOf(publisher);
        boolean over = BoardEvents.isOverForGood(reducer);
        for (Offer offer : offers) {
            if (!offer.publisher().equals(publisher)) {
                lastNumbers.put(publisher, last);
                publisher = offer.publisher();
                last = lastNumbers.computeIfAbsent(publisher, reducer::lastNumberOf);
            }
            if (offer.n() <= last) {
                continue;
            }
            if (over) {
                String end = reducer.live() || reducer.sealed() ? "its runSealed" : "it has become an orphan";
                throw new Refusal(
                        Kind.CONFLICT, "Run " + run.id() + " takes no events after " + end + ". Use a new run id.");
            }
            last = offer.n();
            over = offer.event() instanceof RunSealed;
            news.add(offer);
        }
        return news;
    }

    /** A database's outage has a notice of its own, which ends with it. */
    private Refusal cannotStore(IOException cause) {
        String trouble = "Runs cannot be stored: " + StoreFault.explain(cause);
        if (!StoreFault.isOutage(cause)) {
            context.notices().raise("disk", trouble);
        }
        return Refusal.ofOutage(trouble);
    }

    /** Reduces what other replicas have appended, and shows it to the witness. False if there was nothing. */
    boolean readOn(Consumer<Envelope> witness) {
        long before = log.bytes();
        List<Envelope> page = new ArrayList<>();
        try {
            log.catchUp(witness.andThen(event -> {
                page.add(event);
                if (page.size() == Run.PAGE) {
                    reduce(page);
                    page.clear();
                }
            }));
        } catch (IOException e) {
            throw Run.unreadable(run.id(), e);
        } finally {
            reduce(page);
        }
        reportDamage();
        return log.bytes() > before;
    }

    private void reduce(List<Envelope> events) {
        boolean aboutTheRun = false;
        boolean revived = false;
        synchronized (run) {
            for (Envelope event : events) {
                reducer.apply(event);
                aboutTheRun |= !(event.event() instanceof TestEvent);
                revived |= event.event() instanceof RunRevived;
            }
            reached = log.bytes();
            if (aboutTheRun) {
                list(!revived && context.index().isEjected(run.id()));
            }
        }
        if (!events.isEmpty()) {
            context.changed().run();
        }
    }

    void list(boolean ejected) {
        synchronized (run) {
            RunSummary summary = run.summaryWith(Decided.NOTHING);
            if (summary.live()) {
                context.index().putLive(summary, run);
            } else {
                context.index().putFinished(summary, reached, ejected);
            }
        }
    }

    private void reportDamage() {
        if (log.damagedLines() > damagedLines) {
            damagedLines = log.damagedLines();
            context.notices()
                    .raise(
                            "damaged " + run.id(),
                            "Run " + run.id() + " is shown without the damaged lines of its log: " + damagedLines
                                    + ".");
        }
    }

    void release() throws IOException {
        log.release();
    }
}
