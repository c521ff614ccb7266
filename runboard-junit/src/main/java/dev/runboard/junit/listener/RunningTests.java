package dev.runboard.junit.listener;

import dev.runboard.event.EventSink;
import dev.runboard.scenario.defined.DefinedScenario;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How code inside a test reaches what the listener publishes about that test. */
public final class RunningTests {
    private static final ThreadLocal<@Nullable RunningTest> ON_THREAD = new ThreadLocal<>();
    private static final List<RunningTest> ALL = new CopyOnWriteArrayList<>();

    private static final ThreadLocal<@Nullable Predicate<DefinedScenario>> CHOICE = new ThreadLocal<>();

    private RunningTests() {}

    /** Which scenarios the test factory that this thread is calling should make tests of. */
    public static Predicate<DefinedScenario> choice() {
        Predicate<DefinedScenario> choice = CHOICE.get();
        return choice == null ? scenario -> true : choice;
    }

    /** Sets this thread's {@link #choice}; null is every scenario. */
    public static void choose(@Nullable Predicate<DefinedScenario> choice) {
        CHOICE.set(choice);
    }

    /**
     * The way into the log of the test that this thread is running; empty if nothing is being published. The sink puts
     * the test's own number into every {@code TestEvent}, and may be used from any thread until the test ends. The
     * listener declares the test, and starts and finishes its attempt.
     */
    public static Optional<EventSink> sinkOfCurrentTest() {
        return Optional.ofNullable(current());
    }

    /** The source for a dynamic test that is to have the scenario's identity, place, tags and description. */
    public static URI sourceOf(DefinedScenario scenario) {
        return new ScenarioSource(
                        scenario.feature(),
                        scenario.name(),
                        scenario.variant(),
                        scenario.description(),
                        scenario.tags(),
                        scenario.slices())
                .toUri();
    }

    /** What records the touches of the running test with this unique id; absent if nothing is being published. */
    public static @Nullable TestCode codeOf(String uniqueId, boolean acting) {
        TestCode innermost = null;
        for (RunningTest test : ALL) {
            if (test.isOpen() && test.id.toString().equals(uniqueId)) {
                innermost = new TestCode(test, acting);
            }
        }
        return innermost;
    }

    /** This thread's test. A thread that has none works for the only running test, if there is just one. */
    static @Nullable RunningTest current() {
        RunningTest own = ON_THREAD.get();
        if (own != null && own.isOpen()) {
            return own;
        }
        RunningTest only = null;
        for (RunningTest test : ALL) {
            if (test.isOpen()) {
                // A test that runs a launcher stands back for the test inside it.
                if (only != null && !only.equals(test.interrupted)) {
                    return null;
                }
                only = test;
            }
        }
        return only;
    }

    static void enter(RunningTest test) {
        RunningTest before = ON_THREAD.get();
        test.interrupted = before != null && before.isOpen() ? before : null;
        ON_THREAD.set(test);
        ALL.add(test);
    }

    static void leave(RunningTest test) {
        ALL.remove(test);
        if (test.equals(ON_THREAD.get())) {
            ON_THREAD.set(test.interrupted);
        }
    }
}
