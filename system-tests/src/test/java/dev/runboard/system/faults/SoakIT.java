package dev.runboard.system.faults;

import static dev.runboard.system.faults.RunningKiosk.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.model.RunStatus;
import dev.runboard.system.faults.host.Controls;
import dev.runboard.system.harness.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Rounds of publishing, executing, watching and reading, after each of which two days pass and age deletes the runs.
 * {@code -Dsoak.rounds=300} makes it long.
 */
class SoakIT {
    private static final int ROUNDS = Integer.getInteger("soak.rounds", 6);
    private static final int RUNS_IN_ROUND = 8;

    /** The board keeps its last 1,000 notifications, of 500 bytes each. A soak that would feel them fills that first. */
    private static final int WARM_UP = ROUNDS > 40 ? 130 : 2;

    /** For the whole soak, however long. It is less than the runs of one round take while they are in memory. */
    private static final long HEAP_ALLOWANCE = 384 << 10;

    private record Vitals(long heap, long threads) {
        static Vitals of(RunningKiosk kiosk) {
            return new Vitals(kiosk.ask("heap"), kiosk.ask("threads"));
        }
    }

    private int runs;

    @ParameterizedTest
    @EnumSource
    void heapAndThreadsStayFlat(Store store, @TempDir Path home) throws Exception {
        try (RunningKiosk kiosk = new RunningKiosk(store.open(home), "retention.runs=2", "retention.days=1")) {
            for (int round = 0; round < WARM_UP; round++) {
                round(kiosk);
            }
            List<Vitals> vitals = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                round(kiosk);
                vitals.add(Vitals.of(kiosk));
            }
            System.out.printf("Soak of %s, %d runs: %s%n", store, runs, describe(vitals));
            assertFlat(vitals, Vitals::heap, HEAP_ALLOWANCE);
            assertFlat(vitals, Vitals::threads, 1);

            List<Vitals> leaking = new ArrayList<>();
            for (int round = 0; round < 6; round++) {
                kiosk.ask("leak");
                leaking.add(Vitals.of(kiosk));
            }
            assertThatThrownBy(() -> assertFlat(leaking, Vitals::heap, HEAP_ALLOWANCE))
                    .isInstanceOf(AssertionError.class);
            assertThatThrownBy(() -> assertFlat(leaking, Vitals::threads, 1)).isInstanceOf(AssertionError.class);
        }
    }

    private void round(RunningKiosk kiosk) throws IOException {
        ApiClient api = kiosk.api;
        for (int i = 0; i < RUNS_IN_ROUND; i += 2) {
            Publisher publisher = new Publisher("run-" + runs).send(api);
            try (Viewer viewer = new Viewer(kiosk, publisher.run)) {
                publisher.send(api).seal(api);
                assertThat(viewer.readToTheEnd().counts()).isEqualTo(publisher.counts());
            }
            try (Viewer viewer = new Viewer(kiosk, api.start(Controls.QUICK))) {
                assertThat(viewer.readToTheEnd().status()).isEqualTo(RunStatus.PASSED);
            }
            runs += 2;
        }
        String last = "run-" + (runs - 2);
        for (String path : List.of(
                "runs?q=sales",
                "trends?suite=sales",
                "flaky?suite=sales",
                "last-runs",
                "compare?head=" + last,
                "runs/" + last + "/failures",
                "runs/" + last + "/export?format=junit")) {
            assertThat(api.get("/api/" + path).statusCode()).as(path).isEqualTo(200);
        }
        soon().until(() -> kiosk.board().runs().size() <= 4);
        kiosk.ask("two-days-on");
        soon().until(() -> kiosk.board().total() <= 4);
    }

    /** Compares the lowest of the last third with the lowest of the first, since work in hand only ever adds. */
    private static void assertFlat(List<Vitals> vitals, ToLongFunction<Vitals> measure, long allowance) {
        int third = vitals.size() / 3;
        long first = vitals.stream().limit(third).mapToLong(measure).min().orElseThrow();
        long last = vitals.stream()
                .skip(vitals.size() - third)
                .mapToLong(measure)
                .min()
                .orElseThrow();
        assertThat(last - first).as(describe(vitals)).isLessThanOrEqualTo(allowance);
    }

    private static String describe(List<Vitals> vitals) {
        int step = Math.max(1, vitals.size() / 12);
        return IntStream.iterate(0, round -> round < vitals.size(), round -> round + step)
                .mapToObj(vitals::get)
                .map(one -> one.heap() / 1024 + " kB and " + one.threads() + " threads")
                .collect(Collectors.joining(", "));
    }
}
