package dev.runboard.junit.steps;

import dev.runboard.Runboard;
import dev.runboard.engine.EnclosedRun;
import dev.runboard.engine.EnclosedRun.Judging;
import dev.runboard.event.EventSink;
import dev.runboard.junit.listener.RunningTests;
import dev.runboard.masking.Masking;
import dev.runboard.model.TestCase;
import dev.runboard.mount.Console;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.settings.Settings;
import dev.runboard.settings.ToolSettings;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs scenarios in Jupiter tests. The verdict is the same with a board and without; with one, the steps show under the
 * test.
 *
 * <p>A test fails with what its first failed step threw, checked or not, and a suppressed exception names that step. A
 * failed check is an {@code AssertionFailedError} with both values. A skip aborts the test, as an assumption does.
 */
public final class Scenarios {
    /** A test's time limit is JUnit's business, and a second one would strike at a breakpoint. */
    private static final Duration NO_LIMIT = Duration.ofDays(365);

    private Scenarios() {}

    /**
     * Runs the steps, and then their cleanups, as part of the calling test and on its thread. So they take part in its
     * transaction and see its static mocks; the steps of a parallel block, on threads of their own, do not.
     */
    public static void run(Declaration steps) {
        run(unlimited(steps));
    }

    /** The same, with the judge for {@code t.judge}. The other methods look for one in {@code META-INF/services}. */
    public static void run(Judge judge, Declaration steps) {
        run(judge, unlimited(steps));
    }

    /** The same for a scenario, with its retries, time limits and skip. The test keeps its own identity, and runs the variants in turn until one fails. */
    public static void run(Scenario scenario, StepHook... hooks) {
        run(scenario, List.of(hooks), judging(List.of()), true);
    }

    /** The same, with the judge for {@code t.judge}. */
    public static void run(Judge judge, Scenario scenario, StepHook... hooks) {
        run(scenario, List.of(hooks), judging(List.of(judge)), true);
    }

    /** For a {@code @TestFactory}: the application's whole catalog, allowed or not, inside its hooks and before its judge. */
    public static Stream<DynamicTest> asTests(Runboard runboard) {
        Console application = (Console) runboard;
        Settings settings = application.settings();
        Judging judging =
                new Judging(application::judges, () -> new Masking(settings.maskedKeys(), settings.maskedValues()));
        return asTests(application.providers(), application.hooks(), judging);
    }

    /**
     * For a {@code @TestFactory}: a test per scenario and variant, whose identity is the scenario's id. As in the console,
     * its steps run on threads of their own, and get a user or a tenant from the hooks alone.
     *
     * @throws IllegalArgumentException if there is no scenario, or two have one id
     */
    public static Stream<DynamicTest> asTests(Iterable<? extends ScenarioProvider> providers, StepHook... hooks) {
        return asTests(providers, List.of(hooks), judging(List.of()));
    }

    private static Stream<DynamicTest> asTests(
            Iterable<? extends ScenarioProvider> providers, List<StepHook> around, Judging judging) {
        return scenariosOf(providers).stream()
                .map(DefinedScenario::of)
                .filter(RunningTests.choice())
                .flatMap(scenario -> scenario.cases().stream())
                .map(scenario -> DynamicTest.dynamicTest(
                        TestCase.nameOf(scenario.id(), scenario.variant()),
                        RunningTests.sourceOf(scenario),
                        () -> run(scenario, around, judging, false)));
    }

    private static Scenario unlimited(Declaration steps) {
        return Scenario.of("Test", "Steps", steps).withTimeout(NO_LIMIT).withCleanupTimeout(NO_LIMIT);
    }

    private static Judging judging(List<Judge> judges) {
        return new Judging(() -> judges, () -> {
            ToolSettings settings = ToolSettings.from(key -> null);
            return new Masking(settings.list("mask.keys"), settings.maskedValues());
        });
    }

    private static void run(Scenario scenario, List<StepHook> hooks, Judging judging, boolean onTestThread) {
        EventSink sink = RunningTests.sinkOfCurrentTest().orElse(null);
        for (Scenario each : DefinedScenario.of(scenario).cases()) {
            Verdicts.throwUnlessPassed(EnclosedRun.run(each, hooks, judging, onTestThread, sink));
        }
    }

    private static Collection<Scenario> scenariosOf(Iterable<? extends ScenarioProvider> providers) {
        Map<String, Scenario> byId = new LinkedHashMap<>();
        for (ScenarioProvider provider : providers) {
            for (Scenario scenario : provider.scenarios()) {
                Scenario other = byId.put(scenario.id(), scenario);
                if (other != null && !other.equals(scenario)) {
                    throw new IllegalArgumentException(
                            "Two scenarios have the id \"" + scenario.id() + "\". Rename one of them.");
                }
            }
        }
        if (byId.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no scenario to run, so this would prove nothing. Check that the test's application has its scenario providers.");
        }
        return byId.values();
    }
}
