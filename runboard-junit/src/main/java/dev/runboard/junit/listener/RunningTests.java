package dev.runboard.junit.listener;

import dev.runboard.event.EventSink;
import dev.runboard.scenario.Scenario;
import java.net.URI;
import java.util.Optional;

/** How code inside a test reaches what the listener publishes about that test. */
public final class RunningTests {
    private static final ThreadLocal<EventSink> ON_THREAD = new ThreadLocal<>();

    private RunningTests() {}

    /**
     * The way into the log of the test that this thread is running; empty if nothing is being published. The sink puts
     * the test's own number into every {@code TestEvent}, and may be used from any thread until the test ends. The
     * listener declares the test, and starts and finishes its attempt.
     */
    public static Optional<EventSink> sinkOfCurrentTest() {
        return Optional.ofNullable(ON_THREAD.get());
    }

    /** The source for a dynamic test that is to have the scenario's identity, place, tags and description. */
    public static URI sourceOf(Scenario scenario) {
        return new ScenarioSource(scenario.feature(), scenario.name(), scenario.description(), scenario.tags()).toUri();
    }
}
