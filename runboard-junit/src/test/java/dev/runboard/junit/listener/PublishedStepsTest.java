package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.RunEvent;
import dev.runboard.json.Json;
import dev.runboard.junit.steps.Scenarios;
import dev.runboard.model.Attachment;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Check;
import dev.runboard.model.HelperCall;
import dev.runboard.model.Outcome;
import dev.runboard.model.SourceFile;
import dev.runboard.model.Step;
import dev.runboard.model.StepStatus;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import dev.runboard.wire.EventPage;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PublishedStepsTest extends WithBoard {
    static class Stepper {
        @Test
        void runsTwice() {
            Scenarios.run(s -> s.parallel("at once").act("signs in", t -> t.secret("tr0ub4dor")));
            Scenarios.run(s -> {
                s.then("greets", t -> t.check("greeting", "Hello", "Wrong: tr0ub4dor"));
                s.then("leaves", t -> {});
            });
        }
    }

    @Test
    void allOfATestsStepsShowInItsOneAttemptWithTheirSecretsMasked() {
        assertThat(launches.run(Stepper.class).getTestsFailedCount()).isOne();

        assertThat(board.detail("#runsTwice", Step.class))
                .extracting(Step::name, Step::status)
                .containsExactly(
                        tuple("at once", StepStatus.PASSED),
                        tuple("signs in", StepStatus.PASSED),
                        tuple("greets", StepStatus.FAILED),
                        tuple("leaves", StepStatus.NOT_REACHED));
        assertThat(board.detail("#runsTwice", Check.class)).hasSize(1);
        assertThat(board.detail("#runsTwice", Attempt.class))
                .singleElement()
                .satisfies(attempt ->
                        assertThat(attempt.failure().expected().asText()).isEqualTo("Hello"));
        assertThat(new String(board.bytes("/api/runs/" + board.onlyRun().id() + "/events"), UTF_8))
                .contains("Wrong: ")
                .doesNotContain("tr0ub4dor");
    }

    static class Helped {
        @Test
        void shops() {
            Scenarios.run(s -> {
                buys(s);
                s.then("leaves", t -> {});
            });
            Scenarios.run(s -> pays(s, 4));
        }

        private static void buys(Steps s) {
            s.act("picks", t -> {});
            pays(s, 3);
        }

        private static void pays(Steps s, int price) {
            s.then("pays " + price, t -> t.check("price", 3, price));
        }
    }

    @Test
    void theHelpersOfATestsScenariosAreToldApartAndCounted() {
        launches.run(Helped.class);

        List<HelperCall> calls = board.detail("#shops", HelperCall.class);
        assertThat(calls)
                .extracting(
                        HelperCall::name,
                        HelperCall::status,
                        call -> call.ran().started(),
                        call -> call.ran().failed())
                .containsExactly(
                        tuple("buys", StepStatus.PASSED, 2, 0),
                        tuple("pays", StepStatus.PASSED, 1, 0),
                        tuple("pays", StepStatus.FAILED, 1, 1));
        assertThat(board.detail("#shops", Step.class))
                .extracting(Step::helper)
                .containsExactly(
                        calls.get(0).id(), calls.get(1).id(), null, calls.get(2).id());
    }

    static class Witness {
        @Test
        void gathers() {
            Judge echo = (rubric, text) -> new Judge.Ruling(false, "I read: " + text, "echo");
            Scenarios.run(
                    echo,
                    s -> s.then("greets", t -> {
                        t.attach("letter", "text/plain", "Dear " + t.secret("tr0ub4dor"));
                        t.judge("is warm", "Dear tr0ub4dor");
                    }));
        }
    }

    @Test
    void aStepsFileIsSentAndItsJudgeIsHeardBothWithoutItsSecrets() {
        Throwable thrown = launches.run(Witness.class).getFailures().get(0).getException();

        assertThat(thrown).hasMessageContainingAll("rubric: is warm", "reasoning: I read: Dear •••••", "model: echo");
        Attachment file = board.detail("#gathers", Attachment.class).get(0);
        assertThat(file.step())
                .isEqualTo(board.detail("#gathers", Step.class).get(0).id());
        assertThat(board.bytes("/api/runs/" + board.onlyRun().id() + "/attachments/" + file.file()))
                .asString(UTF_8)
                .isEqualTo("Dear •••••");
        assertThat(board.detail("#gathers", Step.class)
                        .get(0)
                        .failure()
                        .judgement()
                        .model())
                .isEqualTo("echo");
    }

    static class Varied {
        @TestFactory
        Stream<DynamicTest> catalog() {
            Scenario pays = Scenario.of(
                            "Till", "Pays", s -> s.then("in euros", t -> t.check("money", "EUR", t.variant())))
                    .withVariants("EUR", "US/D");
            return Scenarios.asTests(List.<ScenarioProvider>of(() -> List.of(pays)));
        }
    }

    @Test
    void eachVariantIsATestOfItsOwn() {
        assertThat(launches.run(Varied.class).getTotalFailureCount()).isOne();

        assertThat(board.outline(TestCase.class))
                .extracting(TestCase::identity, TestCase::variant, TestCase::outcome)
                .containsExactly(tuple("Till/Pays", "EUR", Outcome.PASSED), tuple("Till/Pays", "US/D", Outcome.FAILED));
    }

    static class Hosted {
        @TestFactory
        Stream<DynamicTest> catalog() {
            ScenarioProvider provider = () -> List.of(
                    Scenario.of("Printer", "Wakes up", s -> s.then("prints", t -> t.check("attempt", 2, t.attempt())))
                            .withTags("slow")
                            .withRetries(1),
                    Scenario.inBrowser("Portal", "Opens", "scenarios/portal.js"));
            return Scenarios.asTests(List.of(provider));
        }
    }

    @Test
    void aCatalogKeepsItsIdentitiesAndItsRetriesAreAttempts() {
        assertThat(launches.run(Hosted.class).getTotalFailureCount()).isZero();

        assertThat(board.outline(TestCase.class))
                .extracting(TestCase::identity, TestCase::outcome)
                .containsExactly(
                        tuple("Printer/Wakes up", Outcome.PASSED_ON_RETRY), tuple("Portal/Opens", Outcome.SKIPPED));
        assertThat(board.test("Wakes up").tags()).containsExactly("slow");
        assertThat(board.detail("Wakes up", Attempt.class))
                .extracting(Attempt::status)
                .containsExactly(AttemptStatus.FAILED, AttemptStatus.PASSED);
        assertThat(board.detail("Wakes up", Step.class))
                .extracting(Step::status)
                .containsExactly(StepStatus.FAILED, StepStatus.PASSED);
    }

    @Test
    void theFileThatStepsPointToIsKeptOnceAndMasked() {
        launches.run(Stepper.class);

        String run = "/api/runs/" + board.onlyRun().id();
        byte[] kept = board.bytes(run + "/source?file=dev/runboard/junit/listener/PublishedStepsTest.java&module="
                + URLEncoder.encode(board.pathOf(board.test("#runsTwice")).get(0), UTF_8));
        assertThat(Json.read(kept, SourceFile.class).lines())
                .startsWith("package dev.runboard.junit.listener;")
                .anyMatch(line -> line.endsWith("\"Wrong: •••••\"));"));
        assertThat(Json.read(board.bytes(run + "/events"), EventPage.class).events())
                .filteredOn(sent -> sent.event() instanceof RunEvent.SourceKept)
                .hasSize(2);
    }
}
