package dev.runboard.runners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.FakeRunner;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.RunnerRef;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded walks of three runners and the host through one queue. */
class ComingAndGoingTest extends OnARunnersBoard {
    private final Map<FakeRunner, String> executing = new HashMap<>();
    private final Set<FakeRunner> connected = new HashSet<>();
    private final Set<String> executed = new HashSet<>();
    private final List<String> asked = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"1,1", "2,2", "3,3"})
    void everyRunEndsInItsRunnersOrderAndNoSlotOrRunnerIsGivenTwice(long seed, int slots) {
        open("queue.concurrency=" + slots, "retention.runs=0");
        Random random = new Random(seed);
        List<FakeRunner> runners =
                Stream.of("a", "b", "c").map(id -> new FakeRunner(console, id)).toList();

        for (int step = 0; step < 80; step++) {
            act(runners.get(random.nextInt(3)), random);
            checkQueue(slots);
        }
        connected.forEach(each -> each.report(RunnerState.EXITED));

        FakeRunner.soon(() -> board().runs().stream().noneMatch(RunSummary::live));
        assertThat(board().queue().busy()).isZero();
        assertThat(executed).isNotEmpty();
        assertThat(asked)
                .allSatisfy(run -> assertThat(console.summary(run).status())
                        .isIn(
                                executed.contains(run)
                                        ? Set.of(RunStatus.PASSED, RunStatus.CANCELLED)
                                        : Set.of(RunStatus.CANCELLED)));
    }

    private void act(FakeRunner runner, Random random) {
        int choice = random.nextInt(20);
        if (connected.add(runner)) {
            runner.register(ADDS);
        } else if (choice < 5) {
            asked.add(runner.startAll());
        } else if (choice < 6) {
            console.start("Quick/a");
        } else if (choice < 7 && !asked.isEmpty()) {
            console.post("/api/runs/" + asked.get(random.nextInt(asked.size())) + "/cancel", "");
        } else if (choice < 8) {
            runner.report(RunnerState.EXITED);
            connected.remove(runner);
            executing.remove(runner);
        } else if (executing.containsKey(runner)) {
            String run = executing.remove(runner);
            runner.execute(run, ADDS);
            runner.finish(run);
        } else if (choice < 11) {
            runner.report(RunnerState.BUILDING).register(ADDS);
        } else {
            collect(runner);
        }
    }

    private void collect(FakeRunner runner) {
        String run = runner.report(RunnerState.READY).entry().running();
        if (run != null && run.equals(commanded(runner.orders()))) {
            assertThat(executed.add(run)).as("it is sent to be executed once").isTrue();
            assertThat(asked.subList(0, asked.indexOf(run)))
                    .map(console::summary)
                    .filteredOn(earlier -> earlier.runner().id().equals(runner.id))
                    .noneMatch(RunSummary::live);
            runner.busyWith(run);
            executing.put(runner, run);
        }
    }

    private static String commanded(RunnerOrders orders) {
        return orders.command() == null ? null : orders.command().run();
    }

    private void checkQueue(int slots) {
        QueueState queue = console.get("/api/queue", QueueState.class);
        assertThat(queue.active()).hasSizeLessThanOrEqualTo(slots);
        assertThat(queue.active().stream()
                        .flatMap(entry ->
                                Stream.ofNullable(console.summary(entry.run()).runner()))
                        .map(RunnerRef::id))
                .doesNotHaveDuplicates();
        if (queue.busy() < slots) {
            assertThat(queue.waiting())
                    .as("a free slot is left only by runs that are held")
                    .allMatch(entry -> entry.heldFor() != null);
        }
    }
}
