package dev.runboard.plans;

import static dev.runboard.plans.view.PlanState.BLOCKED;
import static dev.runboard.plans.view.PlanState.COMPLETE;
import static dev.runboard.plans.view.RungVerdict.CLIMBING;
import static dev.runboard.plans.view.RungVerdict.EMPTY;
import static dev.runboard.plans.view.RungVerdict.FAILED;
import static dev.runboard.plans.view.RungVerdict.NOT_REACHED;
import static dev.runboard.plans.view.RungVerdict.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.RunStatus;
import dev.runboard.plans.view.Climber.ClimbedRung;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanState;
import dev.runboard.plans.view.RungVerdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class LadderTest extends InAShop {
    private static final String RUNGS = "`rungs`: [{`name`: `smoke`, `tag`: `smoke`},"
            + " {`name`: `core`, `tag`: `core`, `target`: 2}, {`name`: `edge`, `tag`: `edge`}]";

    private static List<List<RungVerdict>> verdicts(PlanDetail ladder) {
        return ladder.climbers().stream()
                .map(climber ->
                        climber.rungs().stream().map(ClimbedRung::verdict).toList())
                .toList();
    }

    @Test
    void eachVariantClimbsRungByRungUntilOneFails() {
        String id = shop.save("Ladder", RUNGS);
        assertThat(verdicts(shop.detail(id))).hasSize(3).containsOnly(List.of(CLIMBING, NOT_REACHED, NOT_REACHED));

        PlanDetail done = shop.runToEnd(id, COMPLETE);

        assertThat(verdicts(done))
                .containsExactly(
                        List.of(PASSED, PASSED, PASSED),
                        List.of(PASSED, FAILED, NOT_REACHED),
                        List.of(PASSED, EMPTY, PASSED));
        assertThat(done.climbers().get(1))
                .extracting("variant", "verdict", "at")
                .containsExactly("card", FAILED, "core");
        assertThat(done.plan().counts())
                .extracting("target", "done", "remaining")
                .containsExactly(10, 10, 0);
        assertThat(String.join(", ", shop.executed))
                .isEqualTo("opens cash, passes, opens card, opens gift, pays cash, pays cash, pays card, pays card,"
                        + " refunds cash, refunds gift");
        assertThat(shop.runs(id, "rung=smoke&variant=card"))
                .extracting("origin.label")
                .containsExactly("passes", "opens [card]");
    }

    @Test
    void variantByVariantOneClimbEndsBeforeTheNextBegins() {
        shop.runToEnd(shop.save("Ladder", RUNGS + ", `order`: `byVariant`, `variants`: [`card`, `gift`]"), COMPLETE);

        assertThat(shop.executed)
                .containsExactly("opens card", "passes", "pays card", "pays card", "opens gift", "refunds gift");
    }

    @Test
    void aRungListsItsRunsInFlight() {
        String id = shop.save(
                "Held",
                "`rungs`: [{`name`: `first`, `scenarios`: [`Held/waits`], `target`: 2}, {`name`: `next`, `tag`: `edge`}]");

        assertThat(shop.steer(id, "top-up").launched()).isEqualTo(2);

        assertThat(shop.runs(id, "rung=first&variant=gift"))
                .extracting("status")
                .containsExactly(RunStatus.RUNNING, RunStatus.QUEUED);
        assertThat(shop.runs(id, "rung=next")).isEmpty();
    }

    @Test
    void nobodyStepsOverAScenarioThatWentAfterAnotherHadRunIt() {
        String id = shop.save(
                "Ladder",
                "`rungs`: [{`name`: `a`, `scenarios`: [`Till/opens`]}, {`name`: `b`, `tag`: `edge`}],"
                        + " `maxInFlight`: 1, `autoTopUp`: `off`");
        shop.runToEnd(id, PlanState.IDLE);
        shop.scenarios.removeIf(scenario -> scenario.id().equals("Till/opens"));

        assertThat(verdicts(shop.start().detail(id)))
                .containsExactly(
                        List.of(PASSED, CLIMBING), List.of(CLIMBING, NOT_REACHED), List.of(CLIMBING, NOT_REACHED));
    }

    @Test
    void nobodyStepsOverARungWhoseTagIsGone() {
        String id = shop.save("Ladder", RUNGS);
        shop.scenarios.removeIf(scenario -> scenario.tags().contains("core"));
        shop.start();

        PlanDetail blocked = shop.runToEnd(id, BLOCKED);

        assertThat(verdicts(blocked)).containsOnly(List.of(PASSED, CLIMBING, NOT_REACHED));
        assertThat(blocked.climbers().get(0).rungs().get(1).problem()).contains("has no tag \"core\"");
    }
}
