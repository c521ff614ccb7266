package dev.runboard.formats.exports;

import static java.util.Objects.requireNonNull;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.formats.report.ReportedLog;
import dev.runboard.json.Json;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A run as it stood at one moment, however it goes on. It holds only each test's id and outcome, and reduces the rest
 * from the log as it is asked for, a few tests at a time.
 */
public final class ReducedRun {
    /** Takes the parts of a run one by one. */
    @FunctionalInterface
    interface Visitor<T> {
        void visit(T part) throws IOException;
    }

    private static final int PAGE = 1000;
    private static final int TESTS_AT_ONCE = 64;

    private final RunSummary summary;
    private final long cursor;
    private final List<Fault> faults = new ArrayList<>();
    private final long[] tests;
    private final Outcome[] outcomes;
    private final LongFunction<long[]> histories;
    private final Function<long[], List<Envelope>> log;
    private final Function<long[], List<byte[]>> lines;
    private final Function<String, Optional<byte[]>> attachments;

    /**
     * The reducer must stand still during this call, and is not used after it.
     *
     * @param histories answers as {@link RunReducer#historyOf} does, then or later
     * @param log reads the events with the given sequence numbers, which ascend
     * @param lines reads them as JSON
     * @param attachments reads an attached file, if it is there
     */
    public ReducedRun(
            RunReducer reducer,
            LongFunction<long[]> histories,
            Function<long[], List<Envelope>> log,
            Function<long[], List<byte[]>> lines,
            Function<String, Optional<byte[]>> attachments) {
        this.summary = reducer.summary();
        this.cursor = reducer.cursor();
        this.histories = histories;
        this.log = log;
        this.lines = lines;
        this.attachments = attachments;
        this.tests = reducer.testIds();
        this.outcomes = LongStream.of(tests).mapToObj(reducer::outcomeOf).toArray(Outcome[]::new);
        faults.addAll(reducer.faults());
    }

    /** A run from a log that is held in memory. */
    public static ReducedRun of(ReportedLog whole) {
        RunReducer reducer = RunReducer.outline(whole.id());
        whole.events()
                .apply(LongStream.rangeClosed(1, whole.cursor()).toArray())
                .forEach(reducer::apply);
        return new ReducedRun(
                reducer,
                reducer::historyOf,
                whole.events(),
                whole.events()
                        .andThen(events -> events.stream().map(Json::write).toList()),
                whole.attachments());
    }

    public RunSummary summary() {
        return summary;
    }

    public ReportedLog log() {
        return new ReportedLog(summary.id(), cursor, log, attachments);
    }

    List<Fault> faults() {
        return faults;
    }

    void forEachLine(Visitor<byte[]> visitor) throws IOException {
        readWhole(lines, visitor);
    }

    void forEachEvent(Visitor<Envelope> visitor) throws IOException {
        readWhole(log, visitor);
    }

    private <T> void readWhole(Function<long[], List<T>> reader, Visitor<T> visitor) throws IOException {
        for (long first = 1; first <= cursor; first += PAGE) {
            for (T part : reader.apply(
                    LongStream.range(first, Math.min(first + PAGE, cursor + 1)).toArray())) {
                visitor.visit(part);
            }
        }
    }

    /** In the order in which they were declared. */
    void forEachTest(Visitor<ReducedTest> visitor) throws IOException {
        visit(tests, outcomes, visitor);
    }

    void forEachFailedTest(Visitor<ReducedTest> visitor) throws IOException {
        long[] failed = IntStream.range(0, tests.length)
                .filter(i -> outcomes[i] == Outcome.FAILED)
                .mapToLong(i -> tests[i])
                .toArray();
        Outcome[] theirs = new Outcome[failed.length];
        Arrays.fill(theirs, Outcome.FAILED);
        visit(failed, theirs, visitor);
    }

    private void visit(long[] tests, Outcome[] outcomes, Visitor<ReducedTest> visitor) throws IOException {
        int next = 0;
        while (next < tests.length) {
            int first = next;
            List<long[]> wanted = new ArrayList<>();
            for (int events = 0; next < tests.length && events < PAGE && wanted.size() < TESTS_AT_ONCE; next++) {
                long[] history = LongStream.of(histories.apply(tests[next]))
                        .filter(seq -> seq <= cursor)
                        .toArray();
                wanted.add(history);
                events += history.length;
            }
            // A test's id is the number of the event that declared it.
            Map<Long, Envelope> read = read(LongStream.concat(
                    Arrays.stream(tests, first, next), wanted.stream().flatMapToLong(LongStream::of)));
            for (int i = first; i < next; i++) {
                List<Envelope> history = LongStream.of(wanted.get(i - first))
                        .mapToObj(read::get)
                        .filter(Objects::nonNull)
                        .toList();
                TestDeclared declared =
                        (TestDeclared) requireNonNull(read.get(tests[i])).event();
                visitor.visit(ReducedTest.of(declared, outcomes[i], RunReducer.detailOf(history)));
            }
        }
    }

    private Map<Long, Envelope> read(LongStream seqs) {
        Map<Long, Envelope> bySeq = new HashMap<>();
        log.apply(seqs.sorted().distinct().toArray()).forEach(event -> bySeq.put(event.seq(), event));
        return bySeq;
    }
}
