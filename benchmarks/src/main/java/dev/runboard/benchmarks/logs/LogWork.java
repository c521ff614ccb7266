package dev.runboard.benchmarks.logs;

import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.event.Envelope;
import dev.runboard.model.Attempt;
import dev.runboard.model.Changes;
import dev.runboard.model.Check;
import dev.runboard.model.Edge;
import dev.runboard.model.Entity;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** For JMH: reducing a log, and the two ways to parse it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 250, timeUnit = TimeUnit.MILLISECONDS)
public class LogWork {
    @Param
    public Shape shape = Shape.TESTS;

    private final List<Envelope> events = new ArrayList<>();
    private byte[] ndjson = {};

    @Setup
    public void makeLog() throws IOException {
        SeededLog log = new SeededLog(shape);
        ndjson = log.ndjson();
        Evidence.expect(
                "the events parsed", log.size(), Parsing.TYPED.read(ndjson, event -> events.add((Envelope) event)));
        List<Changes> snapshot = reduce();
        log.verify(snapshot.get(0).summary());
        Evidence.expect("the attempts", shape.tests, count(snapshot, Attempt.class));
        Evidence.expect("the steps", shape.steps, count(snapshot, Step.class));
        Evidence.expect("the checks", shape.steps, count(snapshot, Check.class));
        Evidence.expect("the edges", Math.max(0, shape.steps - 1), count(snapshot, Edge.class));
    }

    private static int count(List<Changes> snapshot, Class<? extends Entity> type) {
        return (int) snapshot.stream()
                .flatMap(part -> part.entities().stream())
                .filter(type::isInstance)
                .count();
    }

    /** Gives the snapshot of the outline, then that of every test's detail. */
    @Benchmark
    public List<Changes> reduce() {
        RunReducer reducer = RunReducer.whole("measured");
        events.forEach(reducer::apply);
        Changes outline = reducer.outlineChanges(0, Integer.MAX_VALUE);
        List<Changes> snapshot = new ArrayList<>(List.of(outline));
        for (Entity entity : outline.entities()) {
            if (entity instanceof TestCase test) {
                snapshot.add(reducer.detailChanges(test.id(), 0, Integer.MAX_VALUE));
            }
        }
        return snapshot;
    }

    @Benchmark
    public int parseTrees(Blackhole sink) throws IOException {
        return Parsing.TREES.read(ndjson, sink::consume);
    }

    @Benchmark
    public int parseTyped(Blackhole sink) throws IOException {
        return Parsing.TYPED.read(ndjson, sink::consume);
    }
}
