package dev.runboard.plans;

import static dev.runboard.plans.view.PlanState.COMPLETE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.PlanRef;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.view.PlanCounts;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.RunList;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several people steer one plan while its runs end. The queue and the stored runs are the witnesses, not its counts. */
class ContentionTest {
    private static final List<String> PRESSES =
            List.of("top-up", "top-up", "top-up", "top-up", "resume", "resume", "resume", "pause", "halt", "halt-all");

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void aPlanNeverExceedsItsBoundOrItsTarget(long seed, @TempDir Path home) throws Exception {
        Random random = new Random(seed * 7919);
        int bound = 2 + random.nextInt(4);
        int target = 3 + random.nextInt(4);
        ExecutorService people = Executors.newFixedThreadPool(4);
        try (PlannedShop shop = new PlannedShop(home).start("queue.concurrency=2")) {
            String id = shop.save(
                    "Busy",
                    "`scenarios`: [`Till/pays`, `Held/waits`], `target`: " + target + ", `maxInFlight`: " + bound);

            List<Callable<Integer>> presses = IntStream.range(0, 4)
                    .mapToObj(person -> new Random(random.nextLong()))
                    .<Callable<Integer>>map(own -> () -> press(shop, id, own))
                    .toList();
            for (Future<Integer> mostInFlight : people.invokeAll(presses)) {
                assertThat(mostInFlight.get()).isLessThanOrEqualTo(bound);
            }
            shop.gate.release(1000);
            shop.steer(id, "resume");
            PlanCounts counts = shop.runToEnd(id, COMPLETE).plan().counts();

            List<RunSummary> stored =
                    shop.console.get("/api/runs?limit=500", RunList.class).runs();
            Map<PlanRef, Long> results = stored.stream()
                    .filter(run -> run.status() != RunStatus.CANCELLED)
                    .collect(Collectors.groupingBy(run -> run.origin().plan(), Collectors.counting()));
            assertThat(results.values()).hasSize(3).containsOnly((long) target);
            assertThat(counts.done() + counts.noResult()).isEqualTo(stored.size());
        } finally {
            people.shutdownNow();
        }
    }

    /** Returns the most runs that the queue held after any press. */
    private static int press(PlannedShop shop, String id, Random random) {
        int most = 0;
        for (int i = 0; i < 8; i++) {
            int status = shop.post("/api/plans/" + id + "/" + PRESSES.get(random.nextInt(PRESSES.size())), "")
                    .status();
            assertThat(status).isIn(200, 409);
            if (random.nextInt(10) == 0) {
                shop.gate.release();
            }
            QueueState queue = shop.console.get("/api/queue", QueueState.class);
            most = Math.max(most, queue.active().size() + queue.waiting().size());
        }
        return most;
    }
}
