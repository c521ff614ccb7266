package dev.runboard.engine;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.StepEvent.Checked;
import dev.runboard.judge.RuleJudge;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.Judgement;
import dev.runboard.model.Verdict;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Judge;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class JudgingTest {
    private static final Judge BY_LENGTH = (rubric, text) ->
            new Judge.Ruling(text.length() < 6, "It has " + text.length() + " letters.\nI counted.", "counter-1");

    private static Recording judged(List<Judge> judges, Action body) {
        try (var engine = new Engine(List.of(), () -> judges, JudgingTest.class.getClassLoader())) {
            return Recording.run(engine, Recording.scenario(s -> s.then("step", body)));
        }
    }

    private static Failure failureBefore(Judge... judges) {
        Recording run = judged(List.of(judges), t -> t.judge("is short", "hi"));
        assertThat(run.all(Checked.class))
                .extracting(Checked::verdict)
                .containsExactly(Verdict.PENDING, Verdict.FAILED);
        assertThat(run.failure().judgement()).isEqualTo(new Judgement("is short", "hi", null, null));
        return run.failure();
    }

    @Test
    void aSoftNoLetsTheStepGoOnAndFailsItWithTheWholeJudgement() {
        Recording run = judged(List.of(BY_LENGTH), t -> {
            t.softly().judge("is short", "far too long");
            t.judge("is short", "hi");
        });

        assertThat(run.all(Checked.class))
                .extracting(
                        Checked::verdict,
                        check -> check.comparison().judgement().model())
                .containsExactly(
                        tuple(Verdict.PENDING, null),
                        tuple(Verdict.FAILED, "counter-1"),
                        tuple(Verdict.PENDING, null),
                        tuple(Verdict.PASSED, "counter-1"));
        assertThat(run.failure().message()).isEqualTo("The judge said no: It has 12 letters.");
        assertThat(run.failure().source().file()).endsWith("JudgingTest.java");
        assertThat(run.failure().judgement())
                .isEqualTo(new Judgement("is short", "far too long", "It has 12 letters.\nI counted.", "counter-1"));
    }

    @Test
    void noJudgeSeveralOrABrokenOneFailTheCheckAndSayWhy() {
        assertThat(failureBefore().hint()).contains("bean", "META-INF/services", "RuleJudge");
        assertThat(failureBefore(BY_LENGTH, BY_LENGTH).message()).startsWith("There are 2 judges");
        assertThat(failureBefore((rubric, text) -> null).message()).endsWith("returned null");
        assertThat(failureBefore((rubric, text) -> {
                            throw new IOException("quota used up");
                        })
                        .message())
                .contains("gave no verdict", "quota used up");
        assertThat(failureBefore(new RuleJudge()).message()).contains("«is short» cannot be read");
    }

    @Test
    void aJudgeThatHangsFailsTheCheckAndEndsWithIt() {
        Recording run = judged(
                List.of((rubric, text) -> {
                    Recording.blockUntilInterrupted();
                    return new Judge.Ruling(true, "", "");
                }),
                t -> t.within(Duration.ofMillis(50)).judge("is short", "hi"));

        assertThat(run.failure().message()).isEqualTo("The judge did not answer within 50 ms");
    }

    @Test
    void aCancelInterruptsTheJudge() throws Exception {
        var interrupted = new CountDownLatch(1);
        var execution = new AtomicReference<Execution>();
        Judge slow = (rubric, text) -> {
            execution.get().cancel("Enough");
            try {
                Recording.blockUntilInterrupted();
            } finally {
                interrupted.countDown();
            }
            return null;
        };
        var run = new Recording();
        try (var engine = new Engine(List.of(), () -> List.of(slow), getClass().getClassLoader())) {
            execution.set(engine.prepare(
                    List.of(Recording.scenario(s -> s.then("step", t -> t.judge("r", "t")))), run));
            execution.get().run();

            assertThat(interrupted.await(30, SECONDS)).isTrue();
        }
        assertThat(run.statuses()).containsExactly(AttemptStatus.CANCELLED);
    }

    @Test
    void aBlankRubricANullAndAHugeTextFailWithoutAskingTheJudge() {
        List<Judge> yes = List.of((rubric, text) -> new Judge.Ruling(true, "", ""));

        assertThat(judged(yes, t -> t.judge(" ", "hi")).failure().message()).contains("blank");
        assertThat(judged(yes, t -> t.judge("r", null)).failure().message()).contains("null as its text");
        assertThat(judged(yes, t -> t.judge("r", "a ".repeat(50_001))).failure().message())
                .contains("more than 100000");
    }
}
