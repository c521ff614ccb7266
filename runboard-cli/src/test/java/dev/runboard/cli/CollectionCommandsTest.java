package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.cli.words.CatalogWords;
import dev.runboard.cli.words.FailureList;
import dev.runboard.cli.words.FailureWords;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.FailureReport;
import dev.runboard.wire.CatalogListing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollectionCommandsTest {
    private static final Parameter<String> NOTE = Parameter.text("note", "rent", 8);

    private TestBoard board;

    @BeforeEach
    void open(@TempDir Path home) throws Exception {
        board = new TestBoard(
                home,
                "shop",
                Map.of("runboard.collections.smoke.features", "Till"),
                Scenario.of("Till", "Pays", s -> s.then("in euros", t -> t.check("money", "EUR", t.variant())))
                        .withVariants("EUR", "USD")
                        .withParameters(NOTE),
                Scenario.of("Till", "Opens", s -> s.act("opens", t -> {})).withTags("quick"));
    }

    @AfterEach
    void close() throws IOException {
        board.close();
    }

    @Test
    void runTakesACollectionWithWorkersAVariantAndValues() {
        RunSummary run = board.command(
                        "run", "-c", "smoke", "--workers", "2", "--variant", "EUR", "--param", "note=a=b")
                .json(RunSummary.class);

        assertThat(run)
                .extracting("collection", "lanes", "variant", "parameters")
                .containsExactly("smoke", 2, "EUR", Map.of("note", "a=b"));
        assertThat(board.command("run", "--tag", "quick")
                        .json(RunSummary.class)
                        .counts()
                        .total())
                .isEqualTo(1);
    }

    @Test
    void aBadChoiceIsNamedAndNothingStarts() throws IOException {
        assertThat(board.command("run", "-c", "smok").trouble()).contains("It has smoke.");
        assertThat(board.command("run", "--all", "--variant", "GBP").trouble()).contains("EUR, USD");
        assertThat(board.command("run", "--all", "--param", "note=much too long")
                        .trouble())
                .contains("\"note\" must be");
        assertThat(board.command("run", "--all", "--param", "note").trouble()).contains("NAME=VALUE");
        assertThat(board.command("run", "--all", "--param", "note=a", "--param", "note=b")
                        .trouble())
                .contains("twice");
        assertThat(board.runs()).isEmpty();
    }

    @Test
    void theCatalogAndAFailureReadWithTheirVariants() {
        String run = board.command("run", "--all").json(1, RunSummary.class).id();

        assertThat(CatalogWords.of(board.command("list-scenarios").json(CatalogListing.class)))
                .containsPattern("Till/Pays +on the server +EUR, USD")
                .containsPattern("note +rent +one line of up to 8")
                .containsPattern("smoke +2 of 2");
        assertThat(new FailureList(board.command("failing-tests", run).json(FailingTests.class)).table())
                .contains("Till/Pays [USD]");
        assertThat(FailureWords.of(board.command("failing-spec", "--run", run).json(FailureReport.class), board.url))
                .startsWith("Till/Pays [USD]: failed")
                .contains("note = rent");
    }
}
