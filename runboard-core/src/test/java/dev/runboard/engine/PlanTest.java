package dev.runboard.engine;

import static dev.runboard.engine.Recording.scenario;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.PlannedStep;
import dev.runboard.model.StepKind;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.Steps;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlanTest {
    private static final Declaration ONE_STEP = s -> s.then("fine", t -> {});

    @Test
    void listsNestedStepsWithoutRunningAny() {
        var ran = new AtomicBoolean();
        Plan plan = Plan.of(scenario(s -> {
            s.parallel("open").given("Alice", t -> ran.getAndSet(true));
            s.loop("amounts", List.of(5), (each, amount) -> each.act("deposit " + amount, t -> ran.set(true)));
        }));

        assertThat(plan.problem()).isNull();
        assertThat(plan.steps()).allMatch(step -> step.source().file().endsWith("PlanTest.java"));
        assertThat(plan.steps())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("source")
                .containsExactly(
                        new PlannedStep(0, StepKind.PARALLEL, null, "open", null),
                        new PlannedStep(1, StepKind.STEP, "Given", "Alice", null),
                        new PlannedStep(0, StepKind.LOOP, null, "amounts", null),
                        new PlannedStep(1, StepKind.ITERATION, null, "#1 5", null),
                        new PlannedStep(2, StepKind.STEP, "When", "deposit 5", null));
        assertThat(ran).isFalse();
    }

    @Test
    void reportsBadNamesAndOptionsInsteadOfThrowing() {
        Scenario good = scenario(ONE_STEP);
        assertThat(Plan.of(Scenario.of(" ", "x", ONE_STEP)).problem()).contains("feature is blank");
        assertThat(Plan.of(Scenario.of("x", null, ONE_STEP)).problem()).contains("name is null");
        assertThat(Plan.of(Scenario.of("x", "y", null)).problem()).contains("declaration is null");
        assertThat(Plan.of(good.withRetries(-1)).problem()).contains("withRetries(-1)");
        assertThat(Plan.of(good.withTimeout(Duration.ZERO)).problem()).contains("withTimeout(PT0S)");
        assertThat(Plan.of(good.withTags("a", null)).problem()).contains("tag is null");
        assertThat(Plan.of(good).problem()).isNull();
        assertThat(Recording.run(good.withRetries(-1)).failure().message()).contains("withRetries(-1)");
    }

    @Test
    void explainsDeclarationsThatCannotWork() {
        assertThat(problem(s -> {})).contains("declares no steps");
        assertThat(problem(s -> s.then("", t -> {}))).contains("PlanTest.java", "has no name");
        assertThat(problem(s -> s.given("Alice", t -> 1).get()))
                .contains("\"Alice\" was read while steps were being declared");
        assertThat(problem(s -> {
                    throw new IOException("no file");
                }))
                .contains("IOException: no file");
        assertThat(problem(s -> s.loop(
                        "endless",
                        (Iterable<Integer>) () -> Stream.iterate(0, n -> n + 1).iterator(),
                        (each, n) -> {})))
                .contains("more than 100000 steps");
    }

    @Test
    void refusesAStepInABlockThatHasEnded() {
        assertThat(problem(s -> {
                    Steps early = s.group("early");
                    s.then("later", t -> {});
                    early.then("too late", t -> {});
                }))
                .contains("\"too late\" was declared in a block that has ended");
    }

    private static String problem(Declaration declaration) {
        return Plan.of(scenario(declaration)).problem();
    }
}
