package dev.runboard.eventmodel.served;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.TestEvent.Bound;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteSourceTest {
    private static final List<String> ALL =
            List.of("core.ATest#x", "core.ATest#y", "core.BTest#x", "core.CIT#x", "web.DTest#x");

    private Path home;
    private ModelBoard board;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        board = new ModelBoard(home);
        allBut(board.full()).end();
    }

    @AfterEach
    void close() {
        board.close();
    }

    private static Build allBut(Build build, String... absent) {
        ALL.stream()
                .filter(identity -> !List.of(absent).contains(identity))
                .forEach(identity -> build.declare(identity, "Open").passes());
        return build;
    }

    @Test
    void aPartialRunDropsNothing() {
        board.partial().declare("core.ATest#x", "Open").passes().end();

        assertThat(board.specifications()).isEqualTo(ALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"core.ATest#y", "core.BTest#x", "web.DTest#x"})
    void aFullRunDropsAMethodAClassOrAModuleThatIsGone(String gone) {
        allBut(board.full(), gone).end();

        assertThat(board.specifications()).hasSize(4).doesNotContain(gone);
    }

    @Test
    void aBuildThatStopsBeforeFailsafeOrALaterModuleDropsNeither() {
        allBut(board.build("mvn test", false, ModelBoard.BANK), "core.CIT#x").end();
        allBut(board.full(), "core.CIT#x", "web.DTest#x", "core.BTest#x")
                .declare("core.E#x")
                .fails()
                .end();

        assertThat(board.specifications()).containsExactly("core.ATest#x", "core.ATest#y", "core.CIT#x", "web.DTest#x");
    }

    @Test
    void anotherGradleTaskDropsNothing() {
        board.build("gradle contractTest", false, ModelBoard.BANK)
                .declare("core.Contract#x")
                .passes()
                .end();

        assertThat(board.specifications()).isEqualTo(ALL);
    }

    @Test
    void aRunThatWasCutShortDropsNothing() {
        Build silent = allBut(board.full(), "core.ATest#y").send();
        board.console.clock.advance(Duration.ofMinutes(1));
        assertThat(board.console.awaitEnd(silent.id).status()).isEqualTo(RunStatus.ORPHANED);
        allBut(board.full(), "core.ATest#y")
                .declare("core.E#x")
                .fails()
                .declare("core.E#y")
                .end();

        assertThat(board.specifications()).isEqualTo(ALL);
    }

    @Test
    void anImportedResultFileUnbindsNothing() {
        String xml = "<testsuite name='s'><testcase classname='core.ATest' name='x'/></testsuite>";
        board.build("mvn test", false, null)
                .declare("core.ATest#x", "Other")
                .passes()
                .end();
        board.console.clock.advance(Duration.ofMillis(1));

        assertThat(board.console.post("/api/imports?suite=bank", xml).status()).isEqualTo(201);

        assertThat(board.slice("Other").specifications()).hasSize(1);
    }

    @Test
    void aTestThatRunsWithAnotherBindingOrNoneLeavesItsSlice() {
        board.partial()
                .declare("core.ATest#x")
                .passes()
                .declare("core.ATest#y", "Close")
                .passes()
                .end();

        assertThat(board.slice("Open").specifications()).hasSize(3);
        assertThat(board.slice("Close").specifications()).hasSize(1);
    }

    @Test
    void anOlderRunThatEndsLaterBringsNothingBack() {
        Build slow = board.full();
        allBut(board.full(), "core.ATest#y").end();
        allBut(slow).end();

        assertThat(board.specifications()).doesNotContain("core.ATest#y");
    }

    @Test
    void aBindingJoinsTheModelThatItNamesOrElseThatOfItsRepository() {
        board.pushTo("Accounts", "design", "");
        board.partial()
                .declare("core.E#x")
                .add(new Bound(1, "Loans", "Borrow"))
                .passes()
                .end();

        assertThat(board.list().models())
                .extracting(ModelListing::name, ModelListing::slices)
                .containsExactlyInAnyOrder(tuple("Accounts", 1), tuple("Loans", 1));
    }

    @Test
    void aDeletedSourceStaysAwayUntilItsNextRun() {
        assertThat(board.delete("name=bank&source=bank+tests").status()).isEqualTo(204);
        board.restart();
        assertThat(board.list().models()).isEmpty();

        board.partial().declare("core.ATest#x", "Open").passes().end();
        assertThat(board.specifications()).containsExactly("core.ATest#x");
    }

    @Test
    void aDamagedFileIsRebuiltFromTheRuns() throws IOException {
        board.close();
        try (Stream<Path> files = Files.list(home.resolve("shop/event-models"))) {
            Files.writeString(files.findAny().orElseThrow(), "{");
        }
        board.restart();

        assertThat(board.specifications()).isEqualTo(ALL);
    }

    @Test
    void aLiveRunThatRepeatsKnownBindingsDoesNotKeepChangingTheModel() {
        Build live = board.full().declare("core.ATest#x", "Open").send();
        board.list();
        long before = board.board().models();

        live.passes().declare("core.ATest#y", "Open").send();
        board.list();

        assertThat(board.board().models()).isEqualTo(before);
    }

    @Test
    void secretsInBindingsAndTouchesAreMasked() {
        Build build = board.partial()
                .declare("core.E#x", "password=swordfish99")
                .passes("token=opensesame77")
                .end();

        for (String route : List.of("/api/event-model", "/api/runs/" + build.id + "/events")) {
            assertThat(TestConsole.text(board.console.send(PlainRequest.get(route))))
                    .contains("password=", "token=")
                    .doesNotContain("swordfish99", "opensesame77");
        }
    }

    @Test
    void theBoardsNumberChangesWithABoundRunAndNotWithAnother() {
        board.list();
        long before = board.board().models();
        board.build("mvn test", false, new Checkout("acme/shop", null, null, null))
                .declare("a.A#x")
                .passes()
                .end();
        board.list();
        assertThat(board.board().models()).isEqualTo(before);

        board.partial().declare("core.E#x", "Close").send();
        await().pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofSeconds(30))
                .until(() -> board.board().models() != before);
    }
}
