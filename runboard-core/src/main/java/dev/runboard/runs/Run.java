package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.TestEvent;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.masking.EventMasker;
import dev.runboard.model.BoundTest;
import dev.runboard.model.Changes;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunImages;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourceFile;
import dev.runboard.model.SourceName;
import dev.runboard.model.TestCase;
import dev.runboard.outline.Chunks;
import dev.runboard.reducer.Gallery;
import dev.runboard.reducer.RunReducer;
import dev.runboard.reducer.Worker;
import dev.runboard.store.DiskFault;
import dev.runboard.store.RunLog;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.Appended;
import dev.runboard.wire.EventPage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One run: its log and the state reduced from it, under one lock. State is reduced only from what the log accepted.
 */
public final class Run {
    /** The publisher of the events that the board writes itself. */
    static final String BOARD = "board";

    static final int PAGE = 2000;
    private static final int OPEN_DETAILS = 32;

    private final String id;
    private final RunContext context;
    private final RunLog log;
    private final RunReducer reducer;
    private final EventMasker masker;
    private final Intake intake;
    private final Set<Long> openDetails = new LinkedHashSet<>();
    private final Vigil vigil = new Vigil();
    private final Attachments attachments;

    Run(String id, RunContext context) throws IOException {
        this.id = id;
        this.context = context;
        this.log = new RunLog(context.store().log(id));
        this.reducer = RunReducer.outline(id);
        this.masker = context.masking().newMasker();
        this.intake = new Intake(id, context, log, reducer, masker);
        this.attachments = new Attachments(id, context);
        log.catchUp(reducer::apply);
        if (log.damagedLines() > 0) {
            context.notices()
                    .raise(
                            "damaged " + id,
                            "Run " + id + " is shown without the damaged lines of its log: " + log.damagedLines()
                                    + ".");
        }
    }

    public String id() {
        return id;
    }

    public synchronized RunSummary summary() {
        RunSummary summary = summaryWith(context.index().decided(id));
        return !summary.live() && context.index().isEjected(id) ? summary.asEjected() : summary;
    }

    private RunSummary summaryWith(Decided decided) {
        RunSummary reduced = reducer.summary();
        return decided.addTo(reduced, reducer.failureKind(reduced.status()));
    }

    public Attachments attachments() {
        return attachments;
    }

    /** The sequence number of the last event. */
    public synchronized long cursor() {
        return reducer.cursor();
    }

    /** The size of the log. */
    public synchronized long logBytes() {
        return log.bytes();
    }

    /** A page of the outline's changes or, given a test, of that test's detail. */
    public synchronized Changes changes(@Nullable Long test, long after) {
        Changes page = test == null ? reducer.outlineChanges(after, PAGE) : detailChanges(test, after);
        return new Changes(summary(), test, page.cursor(), page.reset(), page.more(), page.entities(), page.removed());
    }

    private Changes detailChanges(long test, long after) {
        if (!reducer.hasTest(test)) {
            throw noTest(id, test);
        }
        if (!openDetails.remove(test)) {
            reducer.openDetail(test, read(reducer.historyOf(test)));
        }
        openDetails.add(test);
        if (openDetails.size() > OPEN_DETAILS) {
            Long leastRecent = openDetails.iterator().next();
            openDetails.remove(leastRecent);
            reducer.closeDetail(leastRecent);
        }
        return reducer.detailChanges(test, after, PAGE);
    }

    static Refusal noTest(String id, long test) {
        return new Refusal(Kind.UNKNOWN, "Run " + id + " has no test " + test + ". Its outline lists the ids.");
    }

    public synchronized Optional<SourceFile> source(SourceName file) {
        return reducer.sources().find(file, this::read);
    }

    public synchronized List<BoundTest> boundTests() {
        return reducer.boundTests();
    }

    /** The ids of the tests with a wanted identity, leaving out so many of those declared first. */
    public synchronized List<Long> findTests(int skipped, Predicate<String> identity) {
        return reducer.findTests(skipped, identity);
    }

    /** Of every test, in the order of their declaration. */
    public synchronized List<String> identities() {
        return reducer.identities();
    }

    public synchronized List<Worker> workers() {
        return reducer.workers();
    }

    public synchronized List<TestCase> rowsOf(Collection<Long> tests) {
        return tests.stream().map(reducer::rowOf).toList();
    }

    /** Use them only while holding this run's lock. */
    synchronized Chunks chunks() {
        return new Chunks(reducer);
    }

    /** Where in the log the events of a test's detail lie. */
    synchronized long[] placesOf(long test) {
        return log.placesOf(reducer.historyOf(test));
    }

    public synchronized EventPage events(long after) {
        long from = Math.min(after, reducer.cursor());
        long last = Math.min(from + PAGE, reducer.cursor());
        return new EventPage(read(LongStream.rangeClosed(from + 1, last).toArray()), last, last < reducer.cursor());
    }

    /** A page of the events that make a test's detail. */
    synchronized EventPage eventsOf(long test, long after) {
        long[] later = Arrays.stream(historyOf(test))
                .filter(seq -> seq > after)
                .limit(PAGE + 1)
                .toArray();
        return pageOf(read(later), reducer.cursor());
    }

    /** Cuts the events to a page, in a run that has this cursor. */
    static EventPage pageOf(List<Envelope> events, long cursor) {
        return events.size() > PAGE
                ? new EventPage(events.subList(0, PAGE), events.get(PAGE - 1).seq(), true)
                : new EventPage(events, cursor, false);
    }

    /** The run as it now stands. Reading that takes the run's lock only for moments. */
    public synchronized ReducedRun snapshot() {
        return new ReducedRun(reducer, this::historyOf, this::read, attachments::find);
    }

    synchronized long[] historyOf(long test) {
        if (!reducer.hasTest(test)) {
            throw noTest(id, test);
        }
        return reducer.historyOf(test);
    }

    synchronized List<Envelope> read(long[] seqs) {
        try {
            return log.read(seqs);
        } catch (IOException | MalformedJsonException e) {
            throw unreadable(id, e);
        }
    }

    static Refusal unreadable(String id, Exception cause) {
        return new Refusal(Kind.UNAVAILABLE, "The log of run " + id + " cannot be read: " + DiskFault.reason(cause));
    }

    /** A sink for a publisher inside this process. */
    public EventSink sink(String publisher) {
        return new LocalPublisher(this, publisher, context.clock());
    }

    /** Takes up a publisher from before a restart. What {@code repeat} emits is in the log already, and is dropped. */
    public <T> T resumeSink(String publisher, Function<EventSink, T> repeat) {
        long last;
        synchronized (this) {
            last = reducer.lastNumberOf(publisher);
        }
        return new LocalPublisher(this, publisher, context.clock()).catchUp(last, repeat);
    }

    /** The lock is taken for one test at a time. */
    public RunImages images() {
        List<TestCase> tests;
        synchronized (this) {
            tests = reducer.testsWithImages();
        }
        return Gallery.of(tests, test -> read(historyOf(test)));
    }

    public synchronized String mask(String text) {
        return masker.mask(text);
    }

    synchronized byte[] maskFile(byte[] content) {
        return masker.maskFile(content);
    }

    synchronized void registerSecret(String value) {
        masker.register(value);
    }

    /** Appends an event in the board's own name. */
    public synchronized void record(RunEvent event) {
        record(List.of(event));
    }

    /** Appends all of them, or none. */
    public synchronized void record(List<RunEvent> events) {
        long number = reducer.lastNumberOf(BOARD);
        List<Envelope> batch = new ArrayList<>(events.size());
        for (RunEvent event : events) {
            batch.add(new Envelope(0, BOARD, ++number, context.clock().millis(), event));
        }
        append(batch);
    }

    /** Takes a batch from outside. Any batch, even an empty one, brings an orphan back; a settled run needs news. */
    synchronized Appended receive(List<Envelope> batch) {
        vigil.heard(batch, context.clock().millis());
        if (!reducer.sealed()) {
            Set<String> withNews = publishersWithNews(batch);
            RunSummary before = reducer.summary();
            if (before.status() == RunStatus.ORPHANED || (!before.live() && !withNews.isEmpty())) {
                record(new RunRevived());
            }
            withNews.stream().filter(reducer::isLost).forEach(publisher -> record(new LaneRevived(publisher)));
        }
        return new Appended(append(batch), reducer.cursor());
    }

    private Set<String> publishersWithNews(List<Envelope> batch) {
        Set<String> found = new LinkedHashSet<>();
        for (Envelope sent : batch) {
            if (!found.contains(sent.publisher()) && sent.n() > reducer.lastNumberOf(sent.publisher())) {
                found.add(sent.publisher());
            }
        }
        return found;
    }

    /** Gives up on lost lanes, and ends a run from elsewhere whose build is over or silent. */
    synchronized void tend(Duration patience) {
        while (reducer.summary().live() && !reducer.summary().wasQueued()) {
            Optional<RunEvent> next = vigil.judge(
                    reducer.workers(),
                    reducer.joint(),
                    patience,
                    context.clock().millis());
            if (next.isEmpty()) {
                return;
            }
            record(next.get());
        }
    }

    /** Masks, numbers, stores and reduces all of the batch that is new, or none of it. Returns how many were new. */
    synchronized int append(List<Envelope> batch) {
        List<RunLog.Entry> taken = intake.take(batch);
        if (!taken.isEmpty()) {
            if (!areAllOfTests(taken)) {
                file();
            }
            context.changed().run();
        }
        return taken.size();
    }

    private static boolean areAllOfTests(List<RunLog.Entry> entries) {
        for (RunLog.Entry entry : entries) {
            if (!(entry.envelope().event() instanceof TestEvent)) {
                return false;
            }
        }
        return true;
    }

    /** Lists the run as it now stands, and keeps the summary of one that is over so that lists never read its log. */
    synchronized void file() {
        RunSummary summary = summaryWith(Decided.NOTHING);
        context.index().put(summary(), summary.live() ? this : null);
        if (!summary.live()) {
            try {
                log.release();
                context.store().saveSummary(id, log.bytes(), Json.write(summary));
                context.outlines().store(this);
                if (RunContents.areKeptFor(summary)) {
                    storeContents();
                }
            } catch (IOException e) {
                Notices.LOG.log(
                        System.Logger.Level.DEBUG, "The summary will be rebuilt from the log at the next start", e);
            }
        }
    }

    /** Those of a live run are only returned. */
    synchronized RunContents storeContents() {
        RunContents contents = reducer.contents();
        try {
            if (!reducer.summary().live()) {
                context.store().saveContents(id, log.bytes(), Json.write(contents));
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "What the run contains will be read from its log", e);
        }
        return contents;
    }

    synchronized void release() throws IOException {
        log.release();
    }
}
