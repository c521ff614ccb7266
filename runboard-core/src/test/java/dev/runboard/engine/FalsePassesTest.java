package dev.runboard.engine;

import static dev.runboard.engine.Recording.run;
import static dev.runboard.scenario.Expectation.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.model.AttemptStatus;
import dev.runboard.scenario.Checks;
import dev.runboard.scenario.Declaration;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class FalsePassesTest {
    @Test
    void aStepDeclaredOnTheOuterStepsInsideABlockIsRefused() {
        for (Declaration mistake : List.<Declaration>of(
                s -> s.parallel("race", p -> s.act("a", t -> {})),
                s -> s.group("race", g -> s.act("a", t -> {})),
                s -> s.loop("race", List.of(1), (each, item) -> s.act("a", t -> {})),
                s -> s.group("race").parallel("inner", p -> s.act("a", t -> {})))) {
            assertThat(run(mistake).failure().message())
                    .contains("\"a\" was declared inside \"race\"", "own parameter");
        }
    }

    @Test
    void aScenarioOfEmptyBlocksFails() {
        assertThat(run(s -> s.loop("each", List.of(), (each, item) -> each.then("never", t -> {})))
                        .failure()
                        .message())
                .contains("only empty blocks");
    }

    @Test
    void aHandleInPlaceOfItsValueIsRefusedByEveryCheck() {
        for (BiConsumer<Checks, Object> mistake : List.<BiConsumer<Checks, Object>>of(
                (t, handle) -> t.check("found", not(null), handle),
                (t, handle) -> t.check("found", handle, handle),
                (t, handle) -> t.check("found", not(handle), 1),
                (t, handle) -> t.checkThat("found", handle, "is there", Objects::nonNull),
                (t, handle) -> t.eventually("found", not(null), () -> handle),
                (t, handle) -> t.checkTable("found", List.of(handle), List.of(handle)),
                (t, handle) -> t.checkTable("found", List.of(Map.of("a", not(null))), List.of(Map.of("a", handle))))) {
            Recording run = run(s -> {
                var handle = s.given("nothing", t -> null);
                s.then("check", t -> mistake.accept(t, handle));
            });
            assertThat(run.failure().message()).contains("the handle of \"nothing\"", "Call get()");
        }
    }

    @Test
    void aSlowReadCountsForEventuallyButNotForTheStepsLimit() {
        Duration brief = Duration.ofMillis(20);
        Recording late = Recording.step(t -> t.within(brief).eventually("value", 1, () -> {
            await().pollDelay(brief.multipliedBy(3)).until(() -> true);
            return 1;
        }));
        Recording limited = run(s -> s.within(brief)
                .then(
                        "step",
                        t -> t.eventually("value", 1, () -> {
                            Recording.blockUntilInterrupted();
                            return 1;
                        })));

        assertThat(late.statuses()).containsExactly(AttemptStatus.PASSED);
        assertThat(limited.statuses()).containsExactly(AttemptStatus.FAILED);
    }
}
