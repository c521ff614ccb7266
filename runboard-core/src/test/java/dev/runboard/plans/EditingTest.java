package dev.runboard.plans;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.plans.PlannedShop.read;
import static dev.runboard.plans.view.PlanState.COMPLETE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.PlainRequest;
import dev.runboard.model.RunStatus;
import dev.runboard.plans.view.PlanConflict;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanListing;
import dev.runboard.plans.view.PlanState;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import dev.runboard.wire.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EditingTest extends InAShop {

    private void assertRefused(String fields, String field, String words) {
        Problem problem = read(400, shop.post("/api/plans", "{`name`: `Plan`, " + fields + "}"), Problem.class);
        assertThat(problem.detail()).as(fields).contains(words);
        assertThat(problem.field()).as(fields).isEqualTo(field);
    }

    private PlanListing listing() {
        return shop.console.get("/api/plans", PlanListing.class);
    }

    @Test
    void whatCouldNotRunIsRefusedByItsField() {
        IntStream.range(0, 501)
                .forEach(i -> shop.scenarios.add(Scenario.of("Many", "n" + i, s -> s.act("acts", t -> {}))));
        shop.start("allow=Till/*,Quick/*,Portal/*,Many/*");
        String rung = "{`name`: `a`, `tag`: `core`}";

        assertRefused("`scenarios`: []", "scenarios", "runs nothing");
        assertRefused("`scenarios`: [`Till/gone`]", "scenarios", "has no scenario \"Till/gone\"");
        assertRefused("`scenarios`: [`Held/waits`]", "scenarios", "not allowed");
        assertRefused("`scenarios`: [`Portal/opens`]", "scenarios", "no page open");
        assertRefused("`scenarios`: [`Quick/is off`]", "scenarios", "is skipped");
        assertRefused("`tag`: `portal`", "tag", "no page open");
        assertRefused("`tag`: `core`, `variants`: [`gift`]", "variants", "They have cash, card");
        assertRefused("`tag`: `core`, `target`: 0", "target", "from 1 to 1000");
        assertRefused("`tag`: `core`, `maxInFlight`: 51", "maxInFlight", "from 1 to 50");
        assertRefused("`tag`: `core`, `order`: `byRung`", "order", "no rungs");
        assertRefused("`collection`: `feature:Till`, `target`: 1000", "target", "8000 runs");
        assertRefused("`collection`: `feature:Many`", "scenarios", "501 cells");
        assertRefused("`rungs`: []", "rungs", "from 1 to 20");
        assertRefused("`tag`: `core`, `rungs`: [" + rung + "]", "rungs", "on its rungs");
        assertRefused("`rungs`: [" + rung + ", " + rung + "]", "rungs.1.name", "Two rungs");
        assertRefused("`rungs`: [" + rung + ", {`name`: `b`, `tag`: `nope`}]", "rungs.1.tag", "has no tag");
        assertThat(listing().plans()).isEmpty();

        shop.save("plan", "`tag`: `core`");
        assertRefused("`tag`: `core`", "name", "Another plan");
    }

    @Test
    void anEditKeepsTheCountsAndAStaleOneGetsTheCurrentPlan() {
        String id = shop.save("Plan", "`scenarios`: [`Quick/passes`]");
        String path = "/api/plans/" + id;
        shop.runToEnd(id, COMPLETE);
        String edit = "{`name`: `Plan`, `scenarios`: [`Quick/passes`, `Quick/fails`], `revision`: 1, `target`: ";

        assertThat(read(200, shop.put(path, edit + "3}"), PlanDetail.class).plan())
                .extracting("revision", "counts.done", "counts.remaining")
                .containsExactly(2, 1, 5);
        assertThat(read(409, shop.put(path, edit + "9}"), PlanConflict.class)
                        .current()
                        .plan()
                        .definition()
                        .target())
                .isEqualTo(3);
        assertThat(problem(400, shop.put(path, "{`name`: `Plan`, `tag`: `core`}")))
                .contains("\"revision\" is missing");
        problem(409, shop.console.send(new PlainRequest("DELETE", path + "?revision=1")));
    }

    @Test
    void anEditThatAsksForMoreWaitsForTopUp() {
        String id = shop.save("Held", "`scenarios`: [`Held/waits`]");
        shop.steer(id, "top-up");

        shop.put("/api/plans/" + id, "{`name`: `Held`, `scenarios`: [`Held/waits`, `Quick/passes`], `revision`: 1}");
        shop.gate.release();
        shop.letPlansGoOn();

        assertThat(shop.plan(id).state()).isEqualTo(PlanState.IDLE);
        assertThat(shop.executed).isEmpty();
    }

    @Test
    void anEditThatAsksForLessCancelsTheSurplusAndGoesOn() {
        String id = shop.save(
                "Held", "`scenarios`: [`Held/waits`, `Quick/passes`, `Quick/fails`], `target`: 2, `maxInFlight`: 4");
        List<String> runs = shop.steer(id, "top-up").runs();

        shop.put("/api/plans/" + id, "{`name`: `Held`, `scenarios`: [`Held/waits`, `Quick/fails`], `revision`: 1}");

        assertThat(runs)
                .map(run -> shop.console.summary(run).status())
                .containsExactly(RunStatus.RUNNING, RunStatus.CANCELLED, RunStatus.CANCELLED, RunStatus.CANCELLED);
        shop.gate.release();
        assertThat(shop.awaitState(id, COMPLETE).plan().counts().done()).isEqualTo(2);
    }

    @Test
    void deletingAPlanCancelsItsWaitingRuns() {
        String id = shop.save("Held", "`scenarios`: [`Held/waits`], `target`: 2");
        List<String> runs = shop.steer(id, "top-up").runs();

        assertThat(shop.console
                        .send(new PlainRequest("DELETE", "/api/plans/" + id + "?revision=1"))
                        .status())
                .isEqualTo(204);

        assertThat(runs)
                .map(run -> shop.console.summary(run).status())
                .containsExactly(RunStatus.RUNNING, RunStatus.CANCELLED);
        assertThat(problem(404, shop.start().post("/api/plans/" + id + "/top-up", "")))
                .contains("There is no plan");
        assertThat(PlanStore.holdsAnyGoing(home.resolve("shop"))).isFalse();
    }

    @Test
    void aDamagedOrNewerFileIsReportedAndLeftUntilItIsMended() throws IOException {
        Path file = home.resolve("shop/plans/" + shop.save("Plan", "`tag`: `core`") + ".json");
        String whole = Files.readString(file);
        shop.close();
        Files.writeString(file, whole.substring(0, 40));
        Files.writeString(file.resolveSibling("newer.json"), "{\"version\": 2}");
        shop.start();

        assertThat(listing().plans()).isEmpty();
        assertThat(String.join("\n", shop.console.get("/api/board", Board.class).notices()))
                .contains("shop/plans/" + file.getFileName() + " under runboard.home is damaged", "has format 2");
        assertThat(file).hasContent(whole.substring(0, 40));

        Files.writeString(file, whole);
        assertThat(listing().plans()).hasSize(1);
        assertThat(listing().problems()).hasSize(1);
    }
}
