package dev.runboard.catalog;

import static dev.runboard.catalog.CatalogConsole.passing;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.triage.FailureReport;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.wire.LastRunList;
import dev.runboard.wire.Problem;
import dev.runboard.wire.ScenarioCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantsTest {
    private enum Money {
        EUR,
        USD
    }

    private static final Parameter<Integer> AMOUNT = Parameter.integer("amount", 5, 1, 1000);

    private CatalogConsole shop;

    @BeforeEach
    void open(@TempDir Path home) {
        shop = new CatalogConsole(
                home,
                List.of(),
                List.of(
                        Scenario.of(
                                        "Till",
                                        "Pays",
                                        s -> s.then("in " + s.variant(), t -> {
                                            t.check("money", Money.EUR, t.variant(Money.class));
                                            t.checkThat(
                                                    "amount", t.parameter(AMOUNT), "is no 13", amount -> amount != 13);
                                        }))
                                .withVariants(Money.class)
                                .withParameters(AMOUNT)
                                .withSlice("Pay"),
                        passing("Till", "Refunds")
                                .withVariant("small", AMOUNT.is(1))
                                .withVariant("any"),
                        passing("Till", "Opens"),
                        Scenario.of("Printer", "Wakes", s -> s.then("prints", t -> t.check("attempt", 2, t.attempt())))
                                .withVariants("A4", "A5")
                                .withRetries(1)));
    }

    @AfterEach
    void close() {
        shop.close();
    }

    @Test
    void eachVariantIsATestWithTheSameIdentityAndItsOwnValues() {
        RunSummary run = shop.run("{'features':['Till'],'parameters':{'amount':'7'}}");

        assertThat(shop.tests(run))
                .extracting(TestCase::identity, TestCase::variant, TestCase::outcome, TestCase::parameters)
                .containsExactly(
                        tuple("Till/Pays", "EUR", Outcome.PASSED, Map.of("amount", "7")),
                        tuple("Till/Pays", "USD", Outcome.FAILED, Map.of("amount", "7")),
                        tuple("Till/Refunds", "small", Outcome.PASSED, Map.of("amount", "1")),
                        tuple("Till/Refunds", "any", Outcome.PASSED, Map.of("amount", "7")),
                        tuple("Till/Opens", null, Outcome.PASSED, null));
    }

    @Test
    void aNamedVariantLeavesOutTheOthersButNotScenariosThatHaveNone() {
        RunSummary run = shop.run("{'all':true,'variant':'EUR'}");

        assertThat(shop.tests(run)).extracting(TestCase::name).containsExactly("Pays [EUR]", "Opens");
        assertThat(run).extracting(RunSummary::variant, RunSummary::partial).containsExactly("EUR", true);
    }

    @Test
    void aVariantThatMeansNothingOrIsContradictedIsRefused() {
        assertThat(shop.refused(400, "{'scenarios':['Till/Pays'],'variant':'GBP'}"))
                .extracting(Problem::field, Problem::detail)
                .containsExactly("variant", "The scenario \"Till/Pays\" has no variant \"GBP\". It has EUR, USD.");
        assertThat(shop.refused(400, "{'scenarios':['Till/Opens'],'variant':'EUR'}")
                        .field())
                .isEqualTo("variant");
        assertThat(shop.refused(400, "{'scenarios':['Till/Pays','Till/Refunds'],'variant':'EUR'}")
                        .detail())
                .contains("Till/Refunds");
        assertThat(shop.refused(400, "{'scenarios':['Till/Refunds'],'variant':'small','parameters':{'amount':'2'}}")
                        .detail())
                .contains("fixed by the variant \"small\"");
    }

    @Test
    void aRunsTestsCanBeAskedForAgainAsTheyWereRecorded() {
        List<TestCase> first = shop.tests(shop.run("{'features':['Till'],'parameters':{'amount':'7'}}"))
                .subList(1, 5);
        List<ScenarioCase> cases = first.stream()
                .map(test -> new ScenarioCase(test.identity(), test.variant(), test.parameters()))
                .toList();

        List<TestCase> again = shop.tests(shop.run(new String(Json.write(Map.of("cases", cases)), UTF_8)));

        assertThat(again)
                .usingRecursiveFieldByFieldElementComparatorOnFields("name", "parameters", "outcome")
                .isEqualTo(first);
    }

    @Test
    void aFailureIsFoundAndRunAgainByItsVariant() {
        String run = shop.run("{'scenarios':['Till/Pays'],'parameters':{'amount':'13'}}")
                .id();

        FailureReport report = shop.console.get("/api/runs/" + run + "/failure?test=USD", FailureReport.class);

        assertThat(report.rerun()).containsExactly("runboard run --variant='USD' --param 'amount=13' 'Till/Pays'");
        assertThat(shop.text("/api/runs/" + run + "/failure?test=Till/Pays"))
                .contains("Till/Pays [EUR]", "Till/Pays [USD]");
    }

    @Test
    void theFlakyLedgerKeepsVariantsApartAndDoesNotBlameOtherValues() {
        shop.run("{'all':true}");
        shop.run("{'scenarios':['Till/Pays'],'parameters':{'amount':'13'}}");

        assertThat(shop.console.get("/api/flaky", FlakyLedger.class).tests())
                .extracting("identity", "variant")
                .containsExactly(tuple("Printer/Wakes", "A4"), tuple("Printer/Wakes", "A5"));
    }

    @Test
    void aVariantThatPassesLaterDoesNotHideAnothersLastFailure() {
        String both = shop.run("{'scenarios':['Till/Pays']}").id();
        shop.run("{'scenarios':['Till/Pays'],'variant':'EUR'}");

        assertThat(shop.console.get("/api/last-runs", LastRunList.class).results())
                .extracting("variant", "outcome", "run")
                .containsExactly(tuple("USD", Outcome.FAILED, both));
    }

    @Test
    void exportsKeepVariantsApartAndCtrfBringsThemBack() throws IOException {
        RunSummary run = shop.run("{'scenarios':['Till/Pays']}");

        Response answer = shop.console.post("/api/imports", shop.export(run.id(), "ctrf"));

        assertThat(answer.status()).as(TestConsole.text(answer)).isEqualTo(201);
        RunSummary imported = Json.read(answer.body(), RunSummary.class);

        assertThat(shop.export(run.id(), "junit")).contains("name=\"Pays [EUR]\"", "name=\"Pays [USD]\"");
        assertThat(shop.tests(imported))
                .usingRecursiveFieldByFieldElementComparatorOnFields("identity", "variant", "parameters")
                .isEqualTo(shop.tests(run));
    }

    @Test
    void aSliceIsProvedOnlyByAllVariants() {
        assertThat(coverageOf("{'scenarios':['Till/Pays'],'variant':'EUR'}")).satisfies(slice -> {
            assertThat(slice.state()).isEqualTo(SliceState.NOT_RUN);
            assertThat(slice.specifications())
                    .extracting("name", "outcome")
                    .containsExactlyInAnyOrder(tuple("Pays [EUR]", Outcome.PASSED), tuple("Pays [USD]", null));
        });
        assertThat(coverageOf("{'scenarios':['Till/Pays']}").state()).isEqualTo(SliceState.FAILED);
    }

    private SliceCoverage coverageOf(String request) {
        String run = shop.run(request).id();
        return shop.console
                .get("/api/event-model/coverage?name=shop&run=" + run, Coverage.class)
                .slices()
                .get(0);
    }
}
