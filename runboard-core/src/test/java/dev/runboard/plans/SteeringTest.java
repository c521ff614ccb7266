package dev.runboard.plans;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.plans.view.PlanState.AWAITING_REVIEW;
import static dev.runboard.plans.view.PlanState.COMPLETE;
import static dev.runboard.plans.view.PlanState.IDLE;
import static dev.runboard.plans.view.PlanState.PAUSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.RunStatus;
import dev.runboard.plans.view.PlanSteered;
import dev.runboard.wire.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteeringTest extends InAShop {
    private static final String HELD = "`scenarios`: [`Held/waits`], `target`: 5";

    @Test
    void haltsCancelOnlyThePlansOwnRunsAndResumeMakesThemUp() {
        String id = shop.save("Held", HELD);
        assertThat(shop.steer(id, "top-up").launched()).isEqualTo(4);
        assertThat(shop.steer(id, "top-up").launched()).isZero();
        String other = shop.console.start("Quick/passes");

        assertThat(shop.steer(id, "pause").cancelled()).isZero();
        assertThat(problem(409, shop.post("/api/plans/" + id + "/top-up", ""))).contains("Resume it first");
        assertThat(shop.steer(id, "halt").cancelled()).isEqualTo(3);
        assertThat(shop.steer(id, "halt-all").cancelled()).isEqualTo(1);
        assertThat(shop.console.awaitEnd(other).status()).isEqualTo(RunStatus.PASSED);

        shop.gate.release(5);
        assertThat(shop.steer(id, "resume").launched()).isEqualTo(4);
        assertThat(shop.awaitState(id, COMPLETE).plan().counts())
                .extracting("passed", "noResult")
                .containsExactly(5, 4);
    }

    @Test
    void withoutAutomaticTopUpEachPressLaunchesOneBatch() {
        String id =
                shop.save("Manual", "`scenarios`: [`Quick/passes`], `target`: 3, `maxInFlight`: 2, `autoTopUp`: `off`");
        shop.runToEnd(id, IDLE);
        shop.letPlansGoOn();

        assertThat(shop.executed).hasSize(2);
        assertThat(shop.steer(id, "top-up").launched()).isEqualTo(1);
    }

    @Test
    void aFailureHoldsItsPlaceUntilItIsReviewed() {
        String id = shop.save(
                "Paced", "`scenarios`: [`Quick/fails`], `target`: 3, `maxInFlight`: 1, `autoTopUp`: `asReviewed`");
        shop.runToEnd(id, AWAITING_REVIEW);
        shop.letPlansGoOn();
        assertThat(shop.runs(id, "")).hasSize(1);

        String failed = shop.runs(id, "list=unreviewed").get(0).id();
        assertThat(shop.put("/api/runs/" + failed + "/review", "{`verdict`: `flaky`}")
                        .status())
                .isEqualTo(200);

        shop.awaitThat(id, plan -> plan.counts().failed() == 2);
        assertThat(shop.runs(id, "list=unreviewed")).extracting("id").hasSize(1).doesNotContain(failed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop-all", "clear-pending"})
    void stoppingTheQueuePausesAPlanThatWouldFillItAgain(String stop) {
        String id = shop.save("Held", HELD);
        shop.steer(id, "top-up");

        shop.post("/api/queue/" + stop, "{}");
        shop.gate.release(100);
        shop.letPlansGoOn();

        assertThat(shop.plan(id)).extracting("state", "counts.inFlight").containsExactly(PAUSED, 0);
        assertThat(shop.runs(id, "")).hasSize(4);
        shop.steer(id, "resume");
        shop.awaitState(id, COMPLETE);
    }

    @Test
    void aFullQueueShowsOnTheCellUntilThereIsRoom() {
        String id = shop.save("Late", "`scenarios`: [`Quick/passes`]");
        List<String> others = Stream.generate(() -> shop.console.start("Held/waits"))
                .limit(101)
                .toList();

        PlanSteered refused = shop.steer(id, "top-up");
        assertThat(refused.message()).contains("Launched no runs.", "The queue is full");
        assertThat(refused.detail().grid().rows().get(0).cells().get(0).problem())
                .contains("The queue is full");

        shop.post("/api/queue/clear-pending", "{`runs`: [`" + String.join("`, `", others) + "`]}");
        shop.gate.release();
        assertThat(shop.awaitState(id, COMPLETE).plan().problems()).isEmpty();
    }

    @Test
    void itGoesOnAfterARestartWithNobodyLooking() {
        String id = shop.save("Long", "`scenarios`: [`Held/waits`, `Quick/passes`], `maxInFlight`: 1");
        shop.steer(id, "top-up");

        shop.start();
        shop.gate.release(100);

        PlannedShop.until(() -> shop.executed, executed -> !executed.isEmpty());
        assertThat(shop.awaitState(id, COMPLETE).plan().counts())
                .extracting("passed", "noResult")
                .containsExactly(2, 1);
    }

    @Test
    void oneRestartDoesNotMakeACellGiveUp() {
        String id = shop.start("queue.concurrency=4").save("Held", HELD);
        shop.steer(id, "top-up");

        shop.start();
        shop.gate.release(100);

        assertThat(shop.awaitState(id, COMPLETE).plan().counts().noResult()).isEqualTo(4);
    }

    @Test
    void aNewVersionWaitsForTopUp() {
        String id = shop.save("Long", "`scenarios`: [`Held/waits`, `Quick/passes`], `maxInFlight`: 1");
        shop.steer(id, "top-up");

        shop.version = "2.0";
        shop.start();
        shop.gate.release(100);
        shop.letPlansGoOn();

        assertThat(shop.plan(id)).extracting("state", "counts.done").containsExactly(IDLE, 0);
    }

    @Test
    void aHaltThatTheDiskRefusedOutlastsARestart() throws IOException {
        String id = shop.save("Held", HELD);
        shop.steer(id, "top-up");
        Path folder = home.resolve("shop/plans");
        Path aside = home.resolve("aside");
        Files.move(folder, aside);
        Files.createFile(folder);

        assertThat(shop.steer(id, "halt-all").cancelled()).isEqualTo(4);
        assertThat(shop.console.get("/api/board", Board.class).notices())
                .anyMatch(text -> text.contains("is not stored"));
        shop.close();
        Files.delete(folder);
        Files.move(aside, folder);
        shop.start();
        shop.gate.release(100);
        shop.letPlansGoOn();

        assertThat(shop.runs(id, "")).hasSize(4);
    }

    @Test
    void runsThatACrashKeptOutOfTheFileAreFoundByTheirOrigin() throws IOException {
        String id = shop.save("Crash", "`scenarios`: [`Quick/passes`], `target`: 2");
        Path file = home.resolve("shop/plans/" + id + ".json");
        String beforeAnyRun = Files.readString(file);
        shop.runToEnd(id, COMPLETE);
        shop.close();
        Files.writeString(file, beforeAnyRun);

        assertThat(shop.start().steer(id, "top-up"))
                .extracting("launched", "detail.plan.counts.passed")
                .containsExactly(0, 2);
    }

    @Test
    void theBoardsNumberChangesWhenARunEndsWithNobodyReadingThePlan() {
        shop.steer(shop.save("Held", "`scenarios`: [`Held/waits`]"), "top-up");
        Supplier<Long> number =
                () -> shop.console.get("/api/board", Board.class).plans();
        long before = number.get();

        shop.gate.release();

        assertThat(PlannedShop.until(number, now -> now != before)).isGreaterThan(before);
    }
}
