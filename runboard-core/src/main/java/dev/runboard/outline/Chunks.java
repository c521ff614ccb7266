package dev.runboard.outline;

import dev.runboard.reducer.OutlineParts;
import dev.runboard.reducer.RunReducer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a run's outline into chunks. Chunk 0 has what a reader looks at first, and all of a small run. The others have
 * every test, in the order declared, so a live run's chunks can be taken at different moments: none is older than chunk
 * 0, and the changes after its cursor bring what is newer.
 */
public final class Chunks {
    /** A run of at most this many tests has only chunk 0. */
    public static final int SMALL_RUN = 500;

    private static final int TESTS_PER_CHUNK = 4_000;
    private static final int FIRST_FAILURES = 100;
    private static final int TOP_GROUPS = 200;

    private final RunReducer run;
    private final OutlineParts parts;

    /** Like the reducer, it is not thread-safe. */
    public Chunks(RunReducer run) {
        this.run = run;
        this.parts = run.outlineParts();
    }

    public int count() {
        return parts.countTests() <= SMALL_RUN ? 1 : 2 + (parts.countTests() - 1) / TESTS_PER_CHUNK;
    }

    /** The number must be below {@link #count}. */
    public OutlineChunk get(int number) {
        if (number > 0) {
            return OutlineChunk.of(null, parts.tests(start(number), TESTS_PER_CHUNK));
        }
        List<Long> starts = IntStream.range(1, count())
                .mapToObj(later -> parts.idOfTestAt(start(later)))
                .toList();
        return OutlineChunk.of(
                new OutlineHead(run.summary(), run.cursor(), starts),
                starts.isEmpty() ? parts.whole() : parts.front(TOP_GROUPS, FIRST_FAILURES));
    }

    /** The ids of the tests in a chunk from 1 on. */
    public long[] testsIn(int number) {
        return IntStream.range(start(number), Math.min(start(number + 1), parts.countTests()))
                .mapToLong(parts::idOfTestAt)
                .toArray();
    }

    private static int start(int number) {
        return (number - 1) * TESTS_PER_CHUNK;
    }
}
