package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.triage.FailingTests;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.ComparedTest;
import dev.runboard.wire.FailureCause;
import dev.runboard.wire.RunComparison;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CompareCommandTest extends OnABoard {
    @BeforeEach
    void publishTwoRuns() throws IOException {
        new Published("cart", null)
                .test("adds", "passed")
                .test("pays", "card declined")
                .test("ships", "passed")
                .sealed()
                .to(board, "one");
        new Published("cart", null)
                .test("adds", "port 8081 is closed")
                .test("pays", "passed")
                .test("ships", "port 8082 is closed")
                .sealed()
                .to(board, "two");
    }

    @Test
    void oneRunOrNoneIsComparedWithThePreviousAndTwoWithEachOther() {
        assertThat(board.command("compare").json(RunComparison.class).base().id())
                .isEqualTo("one");
        assertThat(board.command("compare", "two", "--text").out(0))
                .containsPattern("Newly failing: 2\\R.*\\Radds +passed +failed +port 8081")
                .containsPattern("Fixed: 1\\R.*\\Rpays +failed +passed +Was: card declined");
        assertThat(board.command("compare", "two", "one", "--section", "fixed", "--offset", 1)
                        .json(ComparedPage.class)
                        .tests())
                .map(ComparedTest::identity)
                .containsExactly("ships");
        assertThat(board.command("compare", "one", "--text").out(0)).contains("first stored run of cart on main");
        assertThat(board.command("compare", "one", "one").trouble()).contains("both the base and the head");
        assertThat(board.command("compare", "--section", "red").trouble()).contains("Use newlyFailing");
        assertThat(board.command("compare", "--offset", 1).trouble()).contains("--section");
    }

    @Test
    void failingTestsNamesTheCausesThatCompareLists() {
        FailureCause cause = board.command("failing-tests", "--limit", 1)
                .json(FailingTests.class)
                .causes()
                .causes()
                .get(0);

        assertThat(cause.count()).isEqualTo(2);
        assertThat(board.command("failing-tests", "--text").out(0))
                .containsPattern("2 +" + cause.id() + " +port 808. is closed");
        assertThat(board.command("compare", "--cause", cause.id())
                        .json(ComparedPage.class)
                        .tests())
                .map(ComparedTest::identity)
                .containsExactly("adds", "ships");
    }
}
