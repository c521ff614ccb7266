package dev.runboard.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A test's history among few and many runs, and the questions about a huge suite in a small heap. */
final class Trends {
    private static final int TESTS = 20;
    private static final int RESTARTS = 5;
    private static final int ROUNDS = 2000;
    private static final int HUGE_TESTS = 100_000;
    private static final int HUGE_RUNS = 50;
    private static final int BATCH_BYTES = 2 << 20;
    private static final String HISTORY = "api/test-history?suite=shop&limit=10&test=";

    private Trends() {}

    static void measure(Table table) throws IOException {
        Map<String, Samples> few = histories(10);

        histories(10_000)
                .forEach((work, times) -> table.add(Row.against(
                        work + ", 10,000 stored runs",
                        Figure.millis(times.median()),
                        Figure.millis(requireNonNull(few.get(work)).median()).noting("10 runs"),
                        2)));
        table.addAll(hugeSuite());
    }

    /** Only the first three runs have one more test. */
    private static Map<String, Samples> histories(int runs) throws IOException {
        Map<String, Samples> times = new LinkedHashMap<>();
        Host board = Host.board();
        try {
            for (int run = 0; run < runs; run++) {
                publish(board.client(), run, run < 3 ? TESTS + 1 : TESTS, 7);
            }
            board.client().awaitIndex();
            Samples first = new Samples();
            for (int round = 0; round < RESTARTS; round++) {
                board = board.restart();
                board.client().read("api/runs/r0");
                first.add(time(board.client(), HISTORY + identity(1), "\"total\":" + runs + ","));
            }
            times.put(
                    "A test's history over HTTP",
                    repeat(board.client(), HISTORY + identity(1), "\"total\":" + runs + ",", ROUNDS));
            times.put("The same, as the first one after a restart", first);
            times.put(
                    "The history of a test that only the three oldest runs had",
                    repeat(board.client(), HISTORY + identity(TESTS), "\"total\":3,", ROUNDS));
            return times;
        } finally {
            board.close();
        }
    }

    private static List<Row> hugeSuite() throws IOException {
        Host board = Host.board("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");
        try {
            for (int run = 0; run < HUGE_RUNS; run++) {
                publish(board.client(), run, HUGE_TESTS, 10_007);
            }
            board.client().awaitIndex();
            board = board.restart();
            Client client = board.client();
            client.read("api/runs/r0");
            String size = ", 100,000 tests in 50 runs, 256 MB heap";
            String all = "\"total\":" + HUGE_RUNS + ",";
            Samples ledger = new Samples();
            for (int round = 0; round < RESTARTS; round++) {
                // Another limit each time, or the board would repeat its last answer.
                ledger.add(time(
                        client,
                        "api/flaky?suite=shop&limit=" + (100 + round),
                        "\"runs\":50,\"unknownCode\":0,\"indexing\":0,\"total\":500,"));
            }
            return List.of(
                    Row.alone(
                            "A test's history" + size,
                            repeat(client, HISTORY + identity(54_321), all, 200).withSpread()),
                    Row.alone(
                            "A suite's trend" + size,
                            repeat(client, "api/trends?suite=shop", "\"id\":\"r0\"", 200)
                                    .withSpread()),
                    Row.alone("The flaky ledger" + size, ledger.withSpread()));
        } finally {
            board.close();
        }
    }

    private static String identity(int test) {
        return "com.example.shop.Till" + test / 50 + "Test/addsUp" + test;
    }

    /** All on one commit. One test in {@code oneIn} fails, and other ones in the next run. */
    private static void publish(Client client, int run, int tests, int oneIn) throws IOException {
        Checkout code = new Checkout("acme/shop", null, "main", "1a2b3c4").withEdits(Checkout.NO_EDITS);
        List<RunEvent> events =
                new ArrayList<>(List.of(new RunEvent.RunOpened("shop", null, null, false, code, null, false, false)));
        for (int test = 0; test < tests; test++) {
            boolean fails = test % oneIn == run % oneIn;
            events.add(new TestEvent.TestDeclared(
                    test, identity(test), List.of("Till" + test / 50 + "Test"), "addsUp" + test, null, List.of()));
            events.add(new TestEvent.AttemptFinished(
                    test,
                    fails ? AttemptStatus.FAILED : AttemptStatus.PASSED,
                    fails ? Failure.of(FailureKind.ASSERTION, "The total is off") : null,
                    null,
                    false));
        }
        events.add(new RunEvent.RunSealed());
        ByteArrayOutputStream batch = new ByteArrayOutputStream();
        long now = System.currentTimeMillis();
        for (int n = 1; n <= events.size(); n++) {
            batch.writeBytes(Json.write(new Envelope(0, "p", n, now, events.get(n - 1))));
            batch.write('\n');
            if (batch.size() > BATCH_BYTES || n == events.size()) {
                client.append("r" + run, batch.toByteArray());
                batch.reset();
            }
        }
    }

    private static Samples repeat(Client client, String path, String evidence, int rounds) throws IOException {
        Samples times = new Samples();
        for (int round = 0; round < rounds; round++) {
            times.add(time(client, path, evidence));
        }
        return times;
    }

    private static double time(Client client, String path, String evidence) throws IOException {
        long began = System.nanoTime();
        byte[] answer = client.read(path);
        double millis = Samples.millisSince(began);
        Evidence.expect(
                "whether " + path + " answered " + evidence, true, new String(answer, UTF_8).contains(evidence));
        return millis;
    }
}
