package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanListing;
import dev.runboard.plans.view.PlanState;
import dev.runboard.plans.view.PlanSteered;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PlansCommandTest extends OnABoard {
    private Invocation save(String json) throws IOException {
        Path file = Files.writeString(home.resolve("plan.json"), json.replace('`', '"'));
        return board.command("plans", "save", file.toString());
    }

    @Test
    void aSavedPlanIsToppedUpAndItsGridDecidesTheExitCode() throws IOException {
        save("{`name`: `Carts`, `collection`: `feature:Cart`, `target`: 2}").out(0);
        assertThat(board.command("plans", "top-up", "carts", "--wait", "--timeout=30s", "--text")
                        .out(0))
                .containsSubsequence("Carts (revision 1)", "complete", "4 of 4 done", "Cart/Is empty", "100% 2/2");

        String ladder = "{`name`: `Carts`, `rungs`: [{`name`: `till`, `collection`: `feature:Till`},"
                + " {`name`: `cart`, `collection`: `feature:Cart`}]";
        assertThat(save(ladder + "}").trouble()).contains("nothing was saved", "\"revision\": 1");
        assertThat(save(ladder + ", `revision`: 1}")
                        .json(PlanDetail.class)
                        .plan()
                        .ladder())
                .isTrue();
        assertThat(save(ladder + ", `revision`: 1}").trouble()).contains("changed this plan meanwhile");
        assertThat(board.command("plans", "top-up", "Carts", "--wait", "--timeout=30s", "--text")
                        .out(1))
                .containsSubsequence("1 unreviewed", "till", "cart", "failed 1 of 1", "not reached");

        assertThat(board.command("plans", "--text").out(0)).containsSubsequence("Carts", "ladder", "complete");
        board.command("plans", "delete", "Carts").out(0);
        assertThat(board.command("plans").json(PlanListing.class).plans()).isEmpty();
    }

    @Test
    void theControlsSayWhatTheyDidAndMistakesAreExplained() throws IOException {
        assertThat(save("{`name`: `Slow`, `targt`: 3}").trouble()).contains("is not a plan", "targt");
        assertThat(save("{`name`: `Slow`, `scenarios`: [`Admin/Wipes all`]}").trouble())
                .contains("not allowed");
        save("{`name`: `Slow`, `scenarios`: [`Slow/Waits`], `target`: 3}").out(0);
        assertThat(board.command("plans", "stop", "Slow").trouble()).contains("is not an action", "halt-all");
        assertThat(board.command("plans", "show", "Fast").trouble()).contains("There is no plan \"Fast\"");

        assertThat(board.command("plans", "top-up", "Slow", "--wait", "--timeout", "1s")
                        .trouble())
                .contains("Launched 3 runs.", "has not ended within 1s");
        assertThat(board.command("plans", "halt", "Slow", "--text").out(0))
                .contains("Paused, and cancelled 2 runs. 1 in flight will finish.");
        assertThat(board.command("plans", "halt-all", "Slow").json(PlanSteered.class))
                .extracting("cancelled", "detail.plan.state")
                .containsExactly(1, PlanState.PAUSED);
        released.countDown();
        assertThat(board.command("plans", "resume", "Slow", "--wait", "--timeout=30s")
                        .json(PlanDetail.class)
                        .plan()
                        .counts()
                        .passed())
                .isEqualTo(3);
    }
}
