package dev.runboard.formats.report;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.model.Failure;
import dev.runboard.model.Outcome;
import dev.runboard.reducer.DetailSteps;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes every test's detail, in blocks that are small enough for the page to open one at a click. */
final class Details {
    private static final int TESTS_PER_READ = 32;
    private static final int BLOCK_WEIGHT = 1 << 18;
    private static final int EVENT_WEIGHT = 100;

    private record History(long test, List<Envelope> events) {}

    private final RunReducer run;
    private final ReportedLog log;
    private final long[] frameEnds;
    private final Blocks blocks;
    private final List<Long> starts = new ArrayList<>();
    private List<History> open = new ArrayList<>();
    private long weight;

    Details(RunReducer run, ReportedLog log, long[] frameEnds, Blocks blocks) {
        this.run = run;
        this.log = log;
        this.frameEnds = frameEnds;
        this.blocks = blocks;
    }

    /** A copy of the first failed test's detail, on which the page opens. It is empty if none failed. */
    List<DetailEdit> firstFailure() {
        return editsOf(Arrays.stream(run.testIds())
                .filter(test -> run.outcomeOf(test) == Outcome.FAILED)
                .limit(1)
                .mapToObj(test -> new History(test, log.events().apply(run.historyOf(test))))
                .toList());
    }

    /** Returns the id of each block's first test. */
    List<Long> write() throws IOException {
        long[] tests = run.testIds();
        for (int first = 0; first < tests.length; first += TESTS_PER_READ) {
            add(Arrays.copyOfRange(tests, first, Math.min(first + TESTS_PER_READ, tests.length)));
        }
        closeBlock();
        return starts;
    }

    private void add(long[] tests) throws IOException {
        long[][] histories = Arrays.stream(tests).mapToObj(run::historyOf).toArray(long[][]::new);
        Map<Long, Envelope> read = new HashMap<>();
        for (Envelope event : log.events().apply(union(histories))) {
            read.put(event.seq(), event);
        }
        for (int i = 0; i < tests.length; i++) {
            List<Envelope> events = new ArrayList<>(histories[i].length);
            for (long seq : histories[i]) {
                Envelope event = read.get(seq);
                if (event != null) {
                    events.add(event);
                    weight += weightOf(event);
                }
            }
            open.add(new History(tests[i], events));
            if (weight >= BLOCK_WEIGHT) {
                closeBlock();
            }
        }
    }

    private static long[] union(long[][] histories) {
        long[] all =
                new long[Arrays.stream(histories).mapToInt(seqs -> seqs.length).sum()];
        int size = 0;
        for (long[] seqs : histories) {
            System.arraycopy(seqs, 0, all, size, seqs.length);
            size += seqs.length;
        }
        Arrays.sort(all);
        int distinct = 0;
        for (long seq : all) {
            if (distinct == 0 || all[distinct - 1] != seq) {
                all[distinct++] = seq;
            }
        }
        return Arrays.copyOf(all, distinct);
    }

    /** Roughly the bytes that it adds to a block. */
    private static int weightOf(Envelope envelope) {
        if (envelope.event() instanceof Logged line) {
            return EVENT_WEIGHT + line.text().length();
        }
        Failure failure = envelope.event() instanceof AttemptFinished finished ? finished.failure() : null;
        String stack = failure == null ? null : failure.stack();
        return EVENT_WEIGHT + (stack == null ? 0 : stack.length());
    }

    private void closeBlock() throws IOException {
        List<History> tests = open;
        if (!tests.isEmpty()) {
            blocks.add("details-" + starts.size(), blocks.pack(() -> editsOf(tests)));
            starts.add(tests.get(0).test());
        }
        open = new ArrayList<>();
        weight = 0;
    }

    private List<DetailEdit> editsOf(List<History> tests) {
        List<DetailEdit> edits = new ArrayList<>();
        for (History test : tests) {
            DetailSteps.of(
                    test.events(),
                    frameEnds,
                    (frame, entities, removed) -> edits.add(new DetailEdit(test.test(), frame, entities, removed)));
        }
        return edits;
    }
}
