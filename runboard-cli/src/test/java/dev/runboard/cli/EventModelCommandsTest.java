package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.view.Coverage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventModelCommandsTest {
    private static final String SHOP = """
            slices:
              Add item: [{c: AddItem}, {e: ItemAdded}]
              Show cart: [{e: ItemAdded}, {v: Cart}]
              Pay:
                steps: [{c: Pay}, {e: Paid}]
                tests: {Declined card: }
            """;

    @TempDir
    Path home;

    TestBoard board;

    @BeforeEach
    void openBoard() throws Exception {
        board = new TestBoard(home, "shop", Map.of());
    }

    @AfterEach
    void closeBoard() throws IOException {
        board.close();
    }

    private Invocation push(String file, String text, Object... options) throws IOException {
        Stream<Object> command = Stream.of("import-event-model", Files.writeString(home.resolve(file), text));
        return board.command(Stream.concat(command, Stream.of(options)).toArray());
    }

    private Invocation coverage(String options) {
        return board.command((Object[]) ("slice-coverage " + options).split(" "));
    }

    private static Published adding(String... attempts) {
        return new Published("shop", null).specification("shop", "Add item", attempts);
    }

    @Test
    void filesBecomeSourcesOfOneModelAndTheirDisagreementIsShownWithBothClaims() throws IOException {
        assertThat(push("shop.yaml", SHOP, "--text").out(0))
                .contains("Added the source", "shop.yaml\" of the model \"shop\", with 3 slices");
        assertThat(push(
                                "wall.yaml",
                                "slices: {Pay: [{c: Pay}, {e: Charged}]}",
                                "--name",
                                "shop",
                                "--source",
                                "wall",
                                "--text")
                        .out(0))
                .contains("Its 2 sources make 3 slices", board.url + "/event-model?model=shop");
        assertThat(push("shop.yaml", SHOP).json(JsonNode.class).get("replaced").asBoolean())
                .isTrue();

        assertThat(board.command("event-model").out(0).strip()).isEqualTo(board.call("event-model?name=shop", null));
        assertThat(board.command("event-model", "--text").out(0))
                .containsPattern("Add item +command +0 +AddItem > ItemAdded");
        assertThat(board.command("event-model", "--hotspots", "--text").out(0))
                .contains("wall: Charged", "shop.yaml: Paid", "Declined card")
                .doesNotContain("Add item");
        assertThat(board.command("event-model", "--slice", "cart", "--text").out(0))
                .containsPattern("linked from +Add item");
        assertThat(board.command("event-model", "--slice", "a").trouble()).contains("3 slices match");
        assertThat(board.command("event-model", "--list", "--text").out(0)).contains("wall", "shop.yaml");

        assertThat(board.command("event-model", "--remove-source", "wall").trouble())
                .contains("--name");
        assertThat(board.command("event-model", "--name", "shop", "--remove-source", "well")
                        .trouble())
                .contains("no source \"well\"");
        assertThat(board.command("event-model", "--name", "shop", "--remove-source", "wall", "--text")
                        .out(0))
                .contains("shop.yaml")
                .doesNotContain("wall");
    }

    @Test
    void aBrokenFileAndADryRunLeaveTheBoardAlone() throws IOException {
        push("shop.yaml", SHOP).out(0);
        String stored = board.call("event-model", null);

        assertThat(push("shop.yaml", SHOP.replace("{v: Cart}", "{w: Cart}")).trouble())
                .contains("shop.yaml, line 3, at slices.\"Show cart\"[1]");
        assertThat(push("shop.yaml", "slices: {Other: }", "--dry-run")
                        .json(ModelDocument.class)
                        .slices())
                .hasSize(1);
        assertThat(board.call("event-model", null)).isEqualTo(stored);
    }

    @Test
    void aModelBesideAnotherIsToldHowToMergeAndAMisspellingIsWarnedAbout() throws IOException {
        push("checkout.yaml", SHOP).out(0);

        assertThat(push("chekout.yaml", SHOP).err())
                .containsPattern("Warning: .*checkout")
                .contains("again with --name 'checkout'");
        assertThat(coverage("--min 1").trouble()).contains("The board has 2 models");
    }

    @Test
    void aModelsTextCannotMoveTheTerminal() throws IOException {
        String hostile = "\"a\\e[2Jb\\e]0;t\\a\\u202E\\rc\"";
        String model = "slices: {%s: {steps: [{c: %s}], tests: {%s: }}}".formatted(hostile, hostile, hostile);
        List<Invocation> all = List.of(
                push("shop.yaml", model, "--text", "--dry-run"),
                push("shop.yaml", model, "--text", "--source", "s\033[2J"),
                board.command("event-model", "--text"),
                board.command("event-model", "--text", "--slice", "a"),
                board.command("event-model", "--text", "--hotspots"),
                coverage("--text"));

        assertThat(all)
                .allSatisfy(command ->
                        assertThat(command.out(0) + command.err()).doesNotContain("\033", "\007", "\u202E", "\r"));
    }

    @Test
    void coverageFailsABuildOnWhatItIsAskedAndNamesTheRun() throws IOException {
        push("shop.yaml", SHOP).out(0);
        adding("passed")
                .specification("shop", "Show cart", "no items", "passed")
                .sealed()
                .to(board, "good");

        assertThat(coverage("--text").out(0))
                .containsPattern("Pay +no specification")
                .contains("1 of 3 slices passed, 1 passed on retry", "By run good");
        assertThat(coverage("--fail-on failed --min 66")
                        .json(JsonNode.class)
                        .at("/verdict/passed")
                        .asBoolean())
                .isTrue();
        Invocation strict = coverage("--fail-on drift,hotspots,retried --min 67%");
        assertThat(strict.json(1, JsonNode.class).at("/verdict/reasons")).hasSize(4);
        assertThat(strict.err()).contains("in run good", "In drift: 1 slice.", "66.6%");

        adding("wrong total").sealed().to(board, "bad");
        assertThat(coverage("--fail-on failed --text").out(1)).contains("wrong total", "By run bad");
        assertThat(coverage("--fail-on failed --run good").exitCode()).isZero();
        assertThat(coverage("--min 0.8").trouble()).contains("looks like a fraction");
    }

    @Test
    void coverageNeverPassesOnNoEvidence() throws IOException {
        assertThat(coverage("--min 0").trouble()).contains("no Event Model");
        push("shop.yaml", "slices:").out(0);
        assertThat(refusalOf("--min 0")).contains("no slices");
        push("shop.yaml", SHOP).out(0);
        assertThat(refusalOf("--fail-on failed")).contains("No run can prove");
        new Published("shop", null).test("Unbound", "passed").sealed().to(board, "unrelated");
        assertThat(refusalOf("--fail-on failed --run unrelated")).contains("no result for any slice");
        adding("passed").test("Lost").sealed().to(board, "cut");
        assertThat(refusalOf("--fail-on failed --run cut")).contains("so it is no proof");
    }

    @Test
    void aLiveRunIsJudgedOnlyOnceItHasBeenWaitedFor() throws IOException {
        push("shop.yaml", SHOP).out(0);
        Published run = adding("passed");
        run.to(board, "live");
        assertThat(refusalOf("--fail-on failed")).contains("Run live has not ended");

        board.front = (request, response) -> {
            if (request.getRequestURI().endsWith("/runs/live")) {
                board.front = (later, answer) -> false;
                run.sealed().to(board, "live");
            }
            return false;
        };
        assertThat(coverage("--fail-on failed --wait")
                        .json(Coverage.class)
                        .run()
                        .live())
                .isFalse();
    }

    private String refusalOf(String options) {
        Invocation judged = coverage(options);
        judged.out(1);
        return judged.err();
    }
}
