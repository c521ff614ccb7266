package dev.runboard.eventmodel.served;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.fixtures.TestConsole.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.Runboard;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PushTest {
    private Path home;
    private ModelBoard board;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        board = new ModelBoard(home);
    }

    @AfterEach
    void close() {
        board.close();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("shop/event-models"))) {
            return files.toList();
        }
    }

    @Test
    void aPushReplacesOnlyItsOwnSourceAndAllComeBackAfterARestart() {
        board.push("design", "{'name':'Open'}");
        board.push("code", "{'name':'Close'}");
        board.pushTo("bank", "design", "{'name':'Deposit'}");
        MergedModel before = board.model();

        board.restart();

        assertThat(before.slices()).extracting(MergedSlice::name).containsExactly("Close", "Deposit");
        assertThat(board.model()).isEqualTo(before);
    }

    @Test
    void anInvalidDocumentIsRefusedAndTheStoredOneStays() {
        board.push("design", "{'name':'Open'}");

        Response refused = board.put("{'name':'Bank','source':'design','slices':[{'name':'Shut','emit':[]}]}");

        assertThat(problem(400, refused)).startsWith("slices[0].emit: ");
        assertThat(problem(413, board.put(" ".repeat((8 << 20) + 1)))).contains("8 MB");
        assertThat(board.model().slices()).extracting(MergedSlice::name).containsExactly("Open");
    }

    @Test
    void theBoardsNumberIsZeroWithoutAModelAndChangesWithEachPush() {
        assertThat(board.list().models()).isEmpty();
        assertThat(board.board().models()).isZero();
        assertThat(problem(404, board.console.send(PlainRequest.get("/api/event-model"))))
                .contains("no Event Model");
        board.push("design", "");
        long first = board.board().models();
        board.push("design", "{'name':'Open'}");

        assertThat(board.board().models()).isNotZero().isNotEqualTo(first);
        assertThat(board.delete("name=Bank&source=design").status()).isEqualTo(204);
        assertThat(board.board().models()).isZero();
        board.restart();
        assertThat(board.list().models()).isEmpty();
    }

    @Test
    void unknownAndMissingNamesAreExplained() {
        board.push("design", "");

        assertThat(problem(404, board.delete("name=Shop&source=design"))).contains("This board has \"Bank\"");
        assertThat(problem(404, board.delete("name=Bank&source=code"))).contains("no source \"code\"");
        assertThat(problem(400, board.delete("name=Bank"))).contains("\"source\" is missing");
    }

    @Test
    void namesNeverBecomePaths() throws IOException {
        board.pushTo("../../" + "é".repeat(290), "../CON:*", "");

        assertThat(files())
                .singleElement()
                .satisfies(file -> assertThat(file.getFileName().toString()).matches("[0-9a-f]{32}\\.pushed\\.json"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'version':1,'sour|is damaged",
                "{'version':1,'source':{}}|is damaged",
                "{'version':2}|has format 2"
            })
    void anUnreadableFileCostsOnlyItself(String content, String notice) throws IOException {
        board.push("design", "{'name':'Open'}");
        Path file = files().get(0);
        board.push("code", "{'name':'Close'}");
        Files.write(file, ModelBoard.json(content));

        board.restart();

        assertThat(board.model().sources()).extracting(ModelSource::name).containsExactly("code");
        assertThat(board.board().notices())
                .singleElement()
                .asString()
                .contains("shop/event-models/" + file.getFileName(), notice);
        board.push("design", "");
        assertThat(board.board().notices()).isEmpty();
    }

    @Test
    void secretsAreMaskedBeforeTheyAreStored() throws IOException {
        board.push("design", "{'name':'Open','triggers':['as swordfish99'],'description':'password=swordfish99'}");

        assertThat(Files.readString(files().get(0))).contains("password=").doesNotContain("swordfish99");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bank.Tests", "bank-tests", "Bnak", "Banks"})
    void aNameThatIsNearlyAnothersIsWarnedAboutEverywhere(String near) {
        board.push("design", "");

        assertThat(board.pushTo(near, "code", "").warnings())
                .singleElement()
                .asString()
                .contains("\"Bank\"", near);
        assertThat(board.model().warnings()).hasSize(1);
        assertThat(board.list().models())
                .hasSize(2)
                .allMatch(model -> model.warnings().size() == 1);
    }

    @Test
    void namesThatAreMeantToDifferAreNotWarnedAbout() {
        Stream.of("Bank", "Bank loans", "Shop1", "Shop2", "CRM", "CMS")
                .forEach(name -> board.pushTo(name, "design", ""));

        assertThat(board.list().models())
                .hasSize(6)
                .allMatch(model -> model.warnings().isEmpty());
    }

    @Test
    void theModelOfARepositoryWithRunsOpensFirstThoughAnotherWasPushedLater() {
        board.push("design", "");
        board.put("{'name':'Shop','source':'design','checkout':{'repository':'acme/shop'},'slices':[]}");
        board.full().declare("a.A#x").passes().end();

        assertThat(board.list().first()).isEqualTo("Bank");
        assertThat(board.list().models())
                .extracting(ModelListing::name, ModelListing::noRunsOfItsRepository)
                .containsExactly(tuple("Shop", true), tuple("Bank", false));
        assertThat(board.console.get("/api/event-model", MergedModel.class).name())
                .isEqualTo("Shop");
    }

    @Test
    void aPushCannotTakeTheNameOfASuitesSource() {
        board.full().declare("a.A#x", "Open").passes().end();
        board.push("bank tests", "");

        assertThat(board.model().sources())
                .extracting(ModelSource::name, ModelSource::kind)
                .containsExactly(
                        tuple("bank tests (pushed)", SourceKind.PUSHED),
                        tuple("bank tests", SourceKind.SPECIFICATIONS));
    }

    @Test
    void aModelTakesFiftyPushedSourcesAndEachCanStillBeReplaced() {
        IntStream.range(0, 50).forEach(n -> board.push("s" + n, ""));

        assertThat(problem(413, board.put("{'name':'Bank','source':'more','slices':[]}")))
                .contains("DELETE");
        board.push("s7", "{'name':'Open'}");
    }

    @Test
    void aCallerWhoMayOnlyPublishLearnsNothingOfOtherSourcesOrModels() {
        board.push("design", "{'name':'Open'}");
        board.pushTo("Banks", "design", "");
        board.close();
        String token = "p".repeat(40);
        board = new ModelBoard(home, folder -> new TestConsole(folder, Runboard.builder(), "tokens=publish:" + token));

        Response answer = board.console.send(
                PlainRequest.put("/api/event-model", ModelBoard.json("{'name':'BANK','source':'mine','slices':[]}"))
                        .with("Runboard-Token", token));

        assertThat(answer.status()).isEqualTo(200);
        assertThat(text(answer)).contains("BANK", "mine", "\"slices\":0").doesNotContain("Bank", "design", "acme");
        problem(
                403,
                board.console.send(new PlainRequest("DELETE", "/api/event-model?name=Bank&source=design")
                        .with("Runboard-Token", token)));
    }
}
