package dev.runboard.runs;

import static java.util.Objects.requireNonNull;

import dev.runboard.event.Envelope;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.outline.TestColumns;
import dev.runboard.reducer.RunReducer;
import dev.runboard.store.StoredOutline;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.EventPage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A run as a viewer reads it. It holds nothing of the run, so viewers keep none in memory. A large run that is over is
 * read from its stored outline and one test's lines of the log; whatever that cannot answer loads the whole log.
 */
public final class RunView {
    /** Each page of a stored test reads all its events again, so for a longer one loading the run once costs less. */
    private static final int LONG_HISTORY = 5 * Run.PAGE;

    record OnlyTests(TestColumns tests) {}

    private final String id;
    private final boolean shared;
    private final Runs runs;
    private final RunIndex index;
    private final LoadedRuns loaded;
    private final OutlineWriter writer;
    private final StoredOutline stored;

    RunView(String id, Runs runs, LoadedRuns loaded, RunContext context) {
        this.id = id;
        this.shared = context.shared();
        this.runs = runs;
        this.index = context.index();
        this.loaded = loaded;
        this.writer = context.outlines();
        this.stored = new StoredOutline(context.store(), id);
    }

    /** A chunk of the outline, as gzipped JSON. */
    public byte[] chunk(int number) {
        RunSummary summary = runs.summary(id);
        if (OutlineWriter.isDue(summary)) {
            try {
                byte[] packed = stored.chunk(number).orElseThrow(() -> noChunk(number));
                return number == 0 && (summary.ejected() || !index.decided(id).equals(Decided.NOTHING))
                        ? Gzip.write(Json.read(Gzip.unpack(packed), OutlineChunk.class)
                                .with(summary))
                        : packed;
            } catch (IOException e) {
                rebuild(e);
            }
        }
        Run run = runs.get(id);
        OutlineChunk chunk;
        synchronized (run) {
            if (number >= run.chunks().count()) {
                throw noChunk(number);
            }
            chunk = run.chunks().get(number).with(run.summary());
        }
        return Gzip.write(chunk);
    }

    /** A chunk that the outline is known to have, for a reader in this process. */
    public OutlineChunk readChunk(int number) {
        return readStored(number, OutlineChunk.class).orElseGet(() -> reduceChunk(number));
    }

    /** Only the tests of such a chunk: in a deep tree, its groups take longer to read than they do. */
    public TestColumns readTests(int number) {
        return readStored(number, OnlyTests.class)
                .map(OnlyTests::tests)
                .orElseGet(() -> reduceChunk(number).tests());
    }

    private <T> Optional<T> readStored(int number, Class<T> form) {
        if (OutlineWriter.isDue(runs.summary(id)) && loaded.inMemory(id) == null) {
            try {
                return Optional.of(Json.read(Gzip.unpack(chunk(number)), form));
            } catch (IOException e) {
                rebuild(e);
            }
        }
        return Optional.empty();
    }

    private OutlineChunk reduceChunk(int number) {
        Run run = runs.get(id);
        synchronized (run) {
            return run.chunks().get(number).with(run.summary());
        }
    }

    /** Hands over, one at a time, chunks that have every test once. */
    public void forEachChunk(Consumer<OutlineChunk> reader) {
        walk(reader, number -> reader.accept(readChunk(number)));
    }

    /** Hands over the tests with a wanted outcome, in the order declared, without holding them all. */
    public void forEachTest(Predicate<Outcome> wanted, Consumer<TestCase> reader) {
        walk(
                whole -> whole.tests().rows(wanted).forEach(reader),
                number -> readTests(number).rows(wanted).forEach(reader));
    }

    private void walk(Consumer<OutlineChunk> ofASmallRun, IntConsumer ofEachFurtherChunk) {
        OutlineChunk front = readChunk(0);
        int further = requireNonNull(front.head()).starts().size();
        if (further == 0) {
            ofASmallRun.accept(front);
        }
        IntStream.rangeClosed(1, further).forEach(ofEachFurtherChunk);
    }

    /** One test's row. It reads no more than the chunk that has it. */
    public TestCase test(long test) {
        reach(0, test);
        OutlineChunk front = readChunk(0);
        int number = (int) requireNonNull(front.head()).starts().stream()
                .filter(start -> start <= test)
                .count();
        return (number == 0 ? front.tests() : readTests(number))
                .rows(any -> true).stream()
                        .filter(row -> row.id() == test)
                        .findAny()
                        .orElseThrow(() -> Run.noTest(id, test));
    }

    /** The events that make a test's detail. */
    public List<Envelope> history(long test) {
        if (OutlineWriter.isDue(runs.summary(id)) && loaded.inMemory(id) == null) {
            try {
                return stored.historyOf(test).orElseThrow(() -> Run.noTest(id, test));
            } catch (IOException e) {
                rebuild(e);
            }
        }
        Run run = runs.get(id);
        return run.read(run.historyOf(test));
    }

    /** A page of the log or, given a test, of the events that make that test's detail. */
    public EventPage events(@Nullable Long test, long after) {
        reach(after, test);
        if (test == null) {
            return EventPages.of(runs.get(id), after);
        }
        if (OutlineWriter.isDue(runs.summary(id)) && loaded.inMemory(id) == null) {
            try {
                List<Envelope> history = stored.historyOf(test).orElseThrow(() -> Run.noTest(id, test));
                if (history.size() <= LONG_HISTORY) {
                    return EventPages.cut(
                            history.stream()
                                    .filter(event -> event.seq() > after)
                                    .toList(),
                            stored.cursor());
                }
            } catch (IOException e) {
                rebuild(e);
            }
        }
        return EventPages.ofTest(runs.get(id), test, after);
    }

    /** A reader may come from a replica that is further on. A test's id is a sequence number too. */
    private void reach(long cursor, @Nullable Long test) {
        Run run = loaded.inMemory(id);
        long wanted = Math.max(cursor, test == null ? 0 : test);
        if (shared && run != null && wanted > run.cursor()) {
            runs.catchUp(id);
        }
    }

    private Refusal noChunk(int number) {
        return new Refusal(
                Kind.UNKNOWN,
                "The outline of run " + id + " has no chunk " + number + ". Chunk 0 lists the others, as \"starts\".");
    }

    /** A page of the outline's changes or, given a test, of that test's detail. */
    public Changes changes(@Nullable Long test, long after) {
        reach(after, test);
        RunSummary summary = runs.summary(id);
        if (OutlineWriter.isDue(summary) && loaded.inMemory(id) == null) {
            try {
                long cursor = stored.cursor();
                if (test != null) {
                    List<Envelope> history = stored.historyOf(test).orElseThrow(() -> Run.noTest(id, test));
                    if (history.size() <= LONG_HISTORY) {
                        return RunReducer.changesOf(test, history, after, Run.PAGE, cursor, summary);
                    }
                } else if (after == cursor) {
                    return new Changes(summary, null, cursor, false, false, List.of(), List.of());
                }
            } catch (IOException e) {
                rebuild(e);
            }
        }
        return runs.get(id).changes(test, after);
    }

    /** Whether the run has moved on since a page with this cursor and summary. It reads no file. */
    public boolean hasChangedSince(long cursor, RunSummary summary) {
        Run run = loaded.inMemory(id);
        return (run != null && cursor < run.cursor()) || !runs.summary(id).equals(summary);
    }

    private void rebuild(IOException cause) {
        Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + id + " is read from its log", cause);
        writer.store(runs.get(id));
    }
}
