package dev.runboard.engine;

import dev.runboard.event.EventSink;
import dev.runboard.event.TestEvent;
import dev.runboard.masking.Masking;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepHook;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.scenario.defined.SliceBinding;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs scenarios. It is safe to share, and holds no thread while nothing runs. */
public final class Engine implements AutoCloseable {
    static final String STOPPING = "The application is stopping";

    private static final Duration TIME_FOR_CLEANUPS = Duration.ofSeconds(3);
    private static final Duration TIME_TO_GIVE_UP = Duration.ofSeconds(1);
    private static final Duration TIME_FOR_THREADS = Duration.ofMillis(200);

    private final List<StepHook> hooks;
    private final StepThreads threads;
    private final Bench bench;
    private final Conduct conduct;
    private final Set<Execution> running = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;
    private volatile boolean outOfTime;

    /** Every step runs inside the hooks, with {@code hostLoader} as its context class loader. */
    public Engine(List<StepHook> hooks, ClassLoader hostLoader) {
        this(hooks, List::of, hostLoader);
    }

    /** The judges are looked up when a text is first judged. With none, those in {@code META-INF/services} count. */
    public Engine(List<StepHook> hooks, Supplier<List<Judge>> judges, ClassLoader hostLoader) {
        this(hooks, judges, hostLoader, Conduct.IN_HOST);
    }

    Engine(List<StepHook> hooks, Supplier<List<Judge>> judges, ClassLoader hostLoader, Conduct conduct) {
        this.conduct = conduct;
        this.hooks = List.copyOf(hooks);
        this.threads = new StepThreads(hostLoader);
        this.bench = new Bench(judges, hostLoader, threads);
    }

    /** Declares each scenario, or each of its variants, as a test, numbered from 1, and runs nothing. Browser scenarios will be skipped. */
    public Execution prepare(List<? extends Scenario> scenarios, EventSink sink) {
        return prepare(scenarios, sink, null);
    }

    /** The same, with a desk where a page collects the browser scenarios. */
    public Execution prepare(List<? extends Scenario> scenarios, EventSink sink, @Nullable BrowserDesk desk) {
        List<DefinedScenario> tests = scenarios.stream()
                .flatMap(each -> DefinedScenario.of(each).cases().stream())
                .toList();
        // All first, since one test's secret may stand in another's description.
        tests.forEach(each -> each.arguments().secrets().forEach(sink::registerSecret));
        long test = 0;
        for (DefinedScenario each : tests) {
            sink.emit(new TestEvent.TestDeclared(
                    ++test,
                    each.id(),
                    List.of(each.feature()),
                    each.testName(),
                    each.description(),
                    each.tags(),
                    each.variant(),
                    each.arguments().recorded(Masking.MASK)));
            for (SliceBinding bound : each.slices()) {
                sink.emit(new TestEvent.Bound(test, bound.model(), bound.slice()));
            }
        }
        return new Execution(this, tests, sink, desk);
    }

    /** A sentence for each step that was left behind and is still running. */
    public List<String> stuckSteps() {
        return threads.describeStuck();
    }

    /** Cancels what runs and gives cleanups three seconds. It returns within five, whatever the steps do. */
    @Override
    public void close() {
        closed = true;
        try {
            awaitExecutions(TIME_FOR_CLEANUPS);
            outOfTime = true;
            awaitExecutions(TIME_TO_GIVE_UP);
            threads.end(TIME_FOR_THREADS);
        } catch (InterruptedException hurried) {
            outOfTime = true;
            Thread.currentThread().interrupt();
        }
    }

    private void awaitExecutions(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (Execution execution : running) {
            execution.awaitEnd(deadline - System.nanoTime());
        }
    }

    void began(Execution execution) {
        running.add(execution);
    }

    void ended(Execution execution) {
        running.remove(execution);
    }

    boolean isClosed() {
        return closed;
    }

    /** Whether it is closed, and the time for cleanups is over too. */
    boolean isOutOfTime() {
        return outOfTime;
    }

    List<StepHook> hooks() {
        return hooks;
    }

    Bench bench() {
        return bench;
    }

    Conduct conduct() {
        return conduct;
    }

    StepThreads threads() {
        return threads;
    }
}
