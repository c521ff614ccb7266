package dev.runboard.catalog;

import static dev.runboard.catalog.CatalogConsole.passing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.wire.CatalogCollection;
import dev.runboard.wire.CollectionRuns;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollectionsTest {
    private static final List<Scenario> SCENARIOS = List.of(
            passing("Cart", "Is empty").withTags("quick"),
            passing("Cart", "Fills"),
            passing("Till", "Adds").withTags("quick"),
            passing("Till", "Refunds"),
            passing("Admin", "Wipes").withTags("quick", "risky"));

    private CatalogConsole shop;

    @BeforeEach
    void open(@TempDir Path home) {
        shop = new CatalogConsole(
                home,
                List.of(
                        ScenarioCollection.named("mixed")
                                .withScenarios("*/Ref*", "Gone/*")
                                .withFeatures("Cart")
                                .withWorkers(2),
                        ScenarioCollection.named("partly").withFeatures("Admin", "Till"),
                        ScenarioCollection.named("empty").withTags("nobody"),
                        ScenarioCollection.named("twice").withFeatures("Cart"),
                        ScenarioCollection.named("twice").withFeatures("Till"),
                        ScenarioCollection.named("crowd").withFeatures("Cart").withWorkers(99),
                        ScenarioCollection.named("a:b").withFeatures("Cart"),
                        ScenarioCollection.named("nightly").withFeatures("Cart")),
                SCENARIOS,
                "allow=Cart/*,Till/*",
                "collections.typo.features=Cart",
                "collections.typo.tgas=quick",
                "collections.many.features=Cart",
                "collections.many.workers=17",
                "collections.nightly.scenarios=Till/Adds",
                "collections.nightly.workers=3");
    }

    @AfterEach
    void close() {
        shop.close();
    }

    private CatalogCollection listed(String id) {
        return shop.listing().collections().stream()
                .filter(each -> each.id().equals(id))
                .findAny()
                .orElseThrow();
    }

    @Test
    void aTagThatHoldsASecretIsMaskedAndCanStillBeAskedFor(@TempDir Path home) {
        Scenario tagged = CatalogConsole.passing("Till", "opens").withTags("smoke", "key-hunter2-long");
        try (var masked = new CatalogConsole(home, List.of(), List.of(tagged), "mask.values=hunter2-long")) {
            assertThat(masked.listing().toString())
                    .contains("tag:smoke", "key-•••••")
                    .doesNotContain("hunter2");
            assertThat(masked.refused(404, "{'tags':['other']}").detail()).endsWith("It has smoke.");
            assertThat(masked.run("{'tags':['key-hunter2-long']}").counts().passed())
                    .isOne();
        }
    }

    @Test
    void aRunAndItsRerunCarryTheTagThatEachWasGiven(@TempDir Path home) {
        try (var till = new CatalogConsole(home, List.of(), List.of(CatalogConsole.passing("Till", "opens")))) {
            assertThat(till.refused(400, "{'all':true,'tag':'%s'}".formatted("x".repeat(201)))
                            .detail())
                    .contains("200");
            RunSummary first = till.run("{'all':true,'tag':' build 17 '}");

            assertThat(first.tag()).isEqualTo("build 17");
            assertThat(till.run("{'rerun':'%s','tag':'build 18'}".formatted(first.id()))
                            .tag())
                    .isEqualTo("build 18");
        }
    }

    @Test
    void theCatalogListsThemByNameFeatureAndTagAndConfigurationReplacesCode() {
        assertThat(listed("mixed").members()).containsExactly("Cart/Is empty", "Cart/Fills", "Till/Refunds");
        assertThat(listed("mixed").unmatched()).containsExactly("id Gone/*");
        assertThat(listed("nightly")).extracting("members", "workers").containsExactly(List.of("Till/Adds"), 3);
        assertThat(listed("feature:Till").members()).hasSize(2);
        assertThat(listed("tag:quick").allowed()).isEqualTo(2);
        assertThat(listed("tag:risky").problem()).contains("runboard.allow=");
    }

    @Test
    void aRunHasItsCollectionsWorkersAndIsThatCollectionsLatest() {
        shop.run("{'collection':'mixed','workers':1}");
        RunSummary run = shop.run("{'collection':'mixed'}");
        RunSummary tagged = shop.run("{'tags':['quick']}");
        RunSummary union = shop.run("{'collection':'mixed','tags':['quick']}");

        assertThat(run.lanes()).isEqualTo(2);
        assertThat(run.counts().passed()).isEqualTo(3);
        assertThat(union.counts().passed()).isEqualTo(4);
        assertThat(shop.console
                        .get("/api/collection-runs", CollectionRuns.class)
                        .runs())
                .extracting(RunSummary::collection, RunSummary::id)
                .containsExactlyInAnyOrder(tuple("mixed", run.id()), tuple("tag:quick", tagged.id()));
    }

    @Test
    void whatIsNotAllowedIsLeftOutAndTheRunSaysSo() {
        RunSummary run = shop.run("{'collection':'partly'}");

        assertThat(shop.tests(run)).extracting(TestCase::identity).containsExactly("Till/Adds", "Till/Refunds");
        assertThat(run.origin().label()).isEqualTo("Collection partly (2 of 3 allowed)");
    }

    @Test
    void oneThatCannotRunIsRefusedWithItsReason() {
        assertThat(shop.refused(404, "{'collection':'mixd'}").detail())
                .contains("no collection \"mixd\"", "mixed, partly");
        assertThat(shop.refused(404, "{'tags':['slow']}").detail()).contains("no tag \"slow\"", "quick, risky");
        assertThat(shop.refused(403, "{'tags':['risky']}").detail())
                .contains("runboard.allow=Cart/*,Till/*,Admin/Wipes");
        assertThat(shop.refused(403, "{'cases':[{'scenario':'Admin/Wipes'}]}").detail())
                .contains("not allowed");
        assertThat(shop.refused(409, "{'collection':'empty'}").detail()).contains("no scenario has the tag nobody");
        assertThat(shop.refused(409, "{'collection':'twice'}").detail()).contains("declared 2 times");
        assertThat(shop.refused(409, "{'collection':'crowd'}").detail()).contains("99 workers");
        assertThat(shop.refused(409, "{'collection':'typo'}").detail())
                .contains("runboard.collections.typo.tgas", "features, tags");
        assertThat(shop.refused(409, "{'collection':'many'}").detail())
                .contains("runboard.collections.many.workers=17");
        assertThat(shop.refused(409, "{'collection':'a:b'}").detail()).contains("another name");
        assertThat(shop.refused(400, "{'collection':'mixed','workers':17}").field())
                .isEqualTo("workers");
        assertThat(shop.refused(400, "{'collection':'mixed','workers':0}").field())
                .isEqualTo("workers");
    }
}
