package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.BoundTest;
import dev.runboard.model.Changes;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunImages;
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
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One run's state, which is reduced only from what its log accepted. The run's monitor guards it, and is never held
 * while the store is at work: {@link RunWriter} has a lock of its own for that, which comes first.
 */
public final class Run {
    /** The publisher of the events that the board writes itself. */
    static final String BOARD = "board";

    static final int PAGE = 2000;

    private final String id;
    private final RunContext context;
    private final RunLog log;
    private final RunReducer reducer;
    private final OpenDetails details;
    private final RunMasker masker;
    private final Attachments attachments;
    private final RunWriter writer;
    private final Backlog backlog;

    /** Reads the log. {@code lock} is the one that all who write this run take. */
    Run(String id, RunContext context, Lock lock) throws IOException {
        this.id = id;
        this.context = context;
        log = new RunLog(context.store().log(id));
        reducer = RunReducer.outline(id);
        details = new OpenDetails(this, reducer);
        masker = new RunMasker(context.masking().newMasker(), () -> summary().catalogued());
        attachments = new Attachments(id, context);
        Intake intake = new Intake(this, context, log, reducer);
        writer = new RunWriter(this, context, intake, reducer, masker, lock);
        backlog = new Backlog(writer, masker, attachments, context);
        writer.load();
    }

    public String id() {
        return id;
    }

    public synchronized RunSummary summary() {
        RunSummary summary = summaryWith(context.index().decided(id));
        return !summary.live() && context.index().isEjected(id) ? summary.asEjected() : summary;
    }

    synchronized RunSummary summaryWith(Decided decided) {
        RunSummary reduced = reducer.summary();
        return decided.addTo(reduced, reducer.failureKind(reduced.status()));
    }

    synchronized RunContents contents() {
        return reducer.contents();
    }

    public Attachments attachments() {
        return attachments;
    }

    RunWriter writer() {
        return writer;
    }

    /** The sequence number of the last event. */
    public synchronized long cursor() {
        return reducer.cursor();
    }

    /** The size of the log, as far as it has been reduced. */
    public long logBytes() {
        return writer.reached();
    }

    /** A page of the outline's changes or, given a test, of that test's detail. */
    public Changes changes(@Nullable Long test, long after) {
        if (test != null) {
            return details.changes(test, after);
        }
        synchronized (this) {
            return withSummary(reducer.outlineChanges(after, PAGE));
        }
    }

    /** The reducer knows nothing of reviews and ejection. */
    synchronized Changes withSummary(Changes page) {
        return new Changes(
                summary(), page.test(), page.cursor(), page.reset(), page.more(), page.entities(), page.removed());
    }

    static Refusal noTest(String id, long test) {
        return new Refusal(Kind.UNKNOWN, "Run " + id + " has no test " + test + ". Its outline lists the ids.");
    }

    public Optional<SourceFile> source(SourceName file) {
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

    /** Use them only while holding this run's monitor. */
    synchronized Chunks chunks() {
        return new Chunks(reducer);
    }

    /** Where in the log the events of a test's detail lie. */
    synchronized long[] placesOf(long test) {
        return log.placesOf(reducer.historyOf(test));
    }

    /** The run as it now stands. Reading that takes the run's monitor only for moments. */
    public synchronized ReducedRun snapshot() {
        return new ReducedRun(reducer, this::historyOf, this::read, this::lines, attachments::find);
    }

    synchronized long[] historyOf(long test) {
        if (!reducer.hasTest(test)) {
            throw noTest(id, test);
        }
        return reducer.historyOf(test);
    }

    List<Envelope> read(long[] seqs) {
        try {
            return log.read(seqs);
        } catch (IOException | MalformedJsonException e) {
            throw unreadable(id, e);
        }
    }

    private List<byte[]> lines(long[] seqs) {
        try {
            return log.lines(seqs);
        } catch (IOException e) {
            throw unreadable(id, e);
        }
    }

    static Refusal unreadable(String id, Exception cause) {
        String message = "The log of run " + id + " cannot be read: " + DiskFault.reason(cause);
        return cause instanceof IOException fault && StoreFault.isWorded(fault)
                ? Refusal.ofOutage(message)
                : new Refusal(Kind.UNAVAILABLE, message);
    }

    /** The monitor is taken for one test at a time. */
    public RunImages images() {
        List<TestCase> tests;
        synchronized (this) {
            tests = reducer.testsWithImages();
        }
        return Gallery.of(tests, test -> read(historyOf(test)));
    }

    public String mask(String text) {
        return masker.mask(text);
    }

    /** A sink for a publisher inside this process. What it takes shows in the run once it is stored: see {@link #flush}. */
    public EventSink sink(String publisher) {
        return new LocalPublisher(publisher, masker, backlog, context.clock());
    }

    /** Takes up a publisher from before a restart. What {@code repeat} emits is in the log already, and is dropped. */
    public <T> T resumeSink(String publisher, Function<EventSink, T> repeat) {
        long last;
        synchronized (this) {
            last = reducer.lastNumberOf(publisher);
        }
        return new LocalPublisher(publisher, masker, backlog, context.clock()).catchUp(last, repeat);
    }

    /** Stores all that the sinks have taken so far, or refuses. */
    public void flush() {
        backlog.flush();
    }

    /** The same, but in an outage they are left to be stored when it is over. */
    public void tryToFlush() {
        try {
            flush();
        } catch (Refusal e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "Events wait for the store", e);
        }
    }

    /** Appends an event in the board's own name. */
    public void record(RunEvent event) {
        record(List.of(event));
    }

    /** Appends all of them or none, after what the sinks have taken. It leaves out what the run says already. */
    public void record(List<RunEvent> events) {
        backlog.flush();
        boolean seals = events.stream().anyMatch(RunEvent.RunSealed.class::isInstance);
        writer.record(seals ? backlog.gaps() : List.of(), events);
    }
}
