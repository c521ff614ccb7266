package dev.runboard.plans;

import static dev.runboard.plans.view.CellState.EMPTY;
import static dev.runboard.plans.view.CellState.FAILING;
import static dev.runboard.plans.view.CellState.FLAKY;
import static dev.runboard.plans.view.CellState.PASSING;
import static dev.runboard.plans.view.PlanState.BLOCKED;
import static dev.runboard.plans.view.PlanState.COMPLETE;
import static dev.runboard.plans.view.PlanState.IDLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.PlanRef;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.view.PlanCell;
import dev.runboard.plans.view.PlanCounts;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanGrid;
import dev.runboard.wire.Board;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridTest extends InAShop {

    @Test
    void onePressFillsEveryCellAndShowsWhatIsFlaky() {
        String id = shop.save("Flaky", "`scenarios`: [`Till/pays`, `Quick/retries`, `Quick/fails`], `target`: 2");
        long before = shop.console.get("/api/board", Board.class).plans();

        PlanDetail done = shop.runToEnd(id, COMPLETE);

        PlanGrid grid = done.grid();
        assertThat(grid.columns()).extracting("variant").containsExactly(null, "cash", "card");
        assertThat(grid.rows())
                .map(row -> row.cells().stream().map(PlanCell::state).toList())
                .containsExactly(
                        List.of(EMPTY, PASSING, FLAKY), List.of(FLAKY, EMPTY, EMPTY), List.of(FAILING, EMPTY, EMPTY));
        assertThat(done.plan().counts()).isEqualTo(new PlanCounts(8, 8, 0, 0, 3, 2, 3, 0, 0.625, 2));
        assertThat(shop.runs(id, "scenario=Till/pays&variant=card"))
                .extracting("origin.plan")
                .hasSize(2)
                .containsOnly(new PlanRef(id, "Flaky", 1, null, "Till/pays", "card"));
        assertThat(shop.runs(id, "list=unreviewed"))
                .extracting("origin.plan.scenario")
                .containsExactly("Till/pays", "Quick/fails", "Quick/fails");
        assertThat(shop.steer(id, "top-up").message()).isEqualTo("Launched no runs. Nothing is missing.");
        assertThat(shop.console.get("/api/board", Board.class).plans()).isNotEqualTo(before);
    }

    @Test
    void runsAreLaunchedInThePlansOrder() {
        String cells = "`scenarios`: [`Till/opens`, `Till/refunds`], `variants`: [`gift`, `cash`]";
        shop.runToEnd(shop.save("Rows", cells), COMPLETE);
        assertThat(shop.executed).containsExactly("opens gift", "opens cash", "refunds gift", "refunds cash");

        shop.executed.clear();
        shop.runToEnd(shop.save("Columns", cells + ", `order`: `byVariant`"), COMPLETE);
        assertThat(shop.executed).containsExactly("opens gift", "refunds gift", "opens cash", "refunds cash");
    }

    @Test
    void savingAndViewingLaunchNothingAndRunsFromElsewhereDoNotCount() {
        String id = shop.save("Quiet", "`scenarios`: [`Quick/passes`]");
        shop.console.awaitEnd(shop.console.start("Quick/passes"));
        shop.letPlansGoOn();

        assertThat(shop.plan(id))
                .extracting("state", "counts.done", "counts.remaining")
                .containsExactly(IDLE, 0, 1);
        assertThat(shop.executed).hasSize(1);
    }

    @Test
    void aCellThatGivesNoResultIsGivenUpWhileTheRestGoOn() {
        String id = shop.save("Skips", "`scenarios`: [`Quick/skips`, `Quick/passes`]");

        PlanDetail detail = shop.runToEnd(id, BLOCKED);

        assertThat(detail.plan().counts())
                .extracting("noResult", "passed", "remaining")
                .containsExactly(3, 1, 1);
        assertThat(detail.grid().rows().get(0).cells().get(0).problem()).contains("3 runs", "no result");
        assertThat(shop.runToEnd(id, BLOCKED).plan().counts().noResult()).isEqualTo(6);
    }

    @Test
    void aScenarioThatIsGoneOrDisallowedIsAProblemOnItsCellsAlone() {
        String id = shop.save("Mixed", "`scenarios`: [`Till/opens`, `Quick/fails`, `Quick/passes`]");
        shop.scenarios.removeIf(scenario -> scenario.id().equals("Quick/fails"));
        shop.start("allow=Quick/*");

        PlanDetail detail = shop.runToEnd(id, BLOCKED);

        assertThat(detail.plan().counts().done()).isEqualTo(1);
        assertThat(detail.grid().rows().get(0).cells().get(1).problem()).contains("not allowed");
        assertThat(detail.grid().rows().get(1).cells().get(0).problem()).contains("has no scenario \"Quick/fails\"");
    }

    @Test
    void itsRunsLeaveTheBoardBeforeOthersDo() {
        shop.start("retention.runs=2");
        String byHand = shop.console.start("Quick/fails");
        shop.console.awaitEnd(byHand);
        String id = shop.save("Many", "`scenarios`: [`Quick/passes`], `target`: 3");

        shop.runToEnd(id, COMPLETE);

        PlannedShop.until(
                () -> shop.runs(id, ""),
                runs -> runs.stream().filter(RunSummary::ejected).count() == 2);
        assertThat(shop.console.summary(byHand).ejected()).isFalse();
    }

    @Test
    void countsOutlastRetentionButNotANewVersionOrStartingOver() {
        shop.start("retention.runs=1");
        String id = shop.save("Kept", "`scenarios`: [`Quick/passes`], `target`: 3");
        shop.runToEnd(id, COMPLETE);
        PlannedShop.until(
                () -> {
                    shop.console.clock.advance(Duration.ofDays(15));
                    return shop.runs(id, "");
                },
                runs -> runs.size() == 1);

        shop.start();
        assertThat(shop.steer(id, "top-up"))
                .extracting("launched", "detail.plan.counts.done")
                .containsExactly(0, 3);

        shop.version = "2.0";
        shop.start().letPlansGoOn();
        assertThat(shop.plan(id)).extracting("version", "state", "counts.done").containsExactly("2.0", IDLE, 0);

        shop.runToEnd(id, COMPLETE);
        assertThat(shop.steer(id, "start-over").detail().plan())
                .extracting("state", "counts.remaining")
                .containsExactly(IDLE, 3);
        assertThat(shop.executed).hasSize(6);
    }
}
