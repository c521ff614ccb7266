package dev.runboard.benchmarks;

import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.Postgres;
import dev.runboard.benchmarks.logs.SeededLog;
import dev.runboard.benchmarks.logs.Shape;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Two banks on one PostgreSQL, beside a third on files. All three are up throughout, and take turns. */
final class Replicas {
    private static final int ROUNDS = 3;
    private static final int WARM_UP_ROUNDS = 8;
    private static final int REQUESTS = 100;
    private static final Duration AT_REST = Duration.ofSeconds(10);

    /** A replica polls quickly for 5 s after anything has happened. */
    private static final Duration CALMING = Duration.ofSeconds(7);

    /** Only the coordinator can answer it. */
    private static final String RELAYED = "api/plans";

    private final Postgres postgres;
    private final Host files;
    private final Host a;
    private final Host b;
    private final Table table;
    private int runs;

    private Replicas(Table table, Postgres postgres, Host files, Host a, Host b) {
        this.table = table;
        this.postgres = postgres;
        this.files = files;
        this.a = a;
        this.b = b;
    }

    static void measure(Table table) throws IOException {
        Postgres postgres = new Postgres();
        try (Host files = Host.bankWithMeasuredScenarios();
                Host a = Host.replicaOn(postgres)) {
            // The first to join coordinates.
            a.client().read(RELAYED);
            try (Host b = Host.replicaOn(postgres)) {
                b.client().read(RELAYED);
                new Replicas(table, postgres, files, a, b).measure();
            }
        }
    }

    private void measure() throws IOException {
        rest();
        ingest(new SeededLog(Shape.TESTS), "3,000 tests", 50, WARM_UP_ROUNDS);
        ingest(new SeededLog(Shape.TESTS_TENFOLD), "30,000 tests", 5_000, 1);
        relay();
        try (Chromium chromium = new Chromium()) {
            add(
                    "JUnit result to screen, from A to B",
                    ResultToScreen.watch(a, b, chromium),
                    ResultToScreen.watch(files, files, chromium),
                    100);
            add(
                    "Step to screen, from A to B",
                    StepToScreen.watch(a, b, chromium),
                    StepToScreen.watch(files, files, chromium),
                    95);
        }
    }

    private void rest() {
        LockSupport.parkNanos(CALMING.toNanos());
        double statements = postgres.statementsPerSecond(AT_REST);
        table.add(Row.alone("Statements of two replicas at rest", Figure.perSecond(statements)));
    }

    private void ingest(SeededLog log, String label, int batchSize, int warmUp) throws IOException {
        List<byte[]> batches = log.batches(batchSize);
        Samples onFiles = new Samples();
        Samples onOne = new Samples();
        Samples onTwo = new Samples();
        for (int round = -warmUp; round < ROUNDS; round++) {
            boolean counts = round >= 0;
            (counts ? onFiles : new Samples()).add(send(log, batches, List.of(files.client())));
            (counts ? onOne : new Samples()).add(send(log, batches, List.of(a.client())));
            (counts ? onTwo : new Samples()).add(send(log, batches, List.of(a.client(), b.client())));
        }
        String work = "Ingest " + label + " in batches of " + Figure.count(batchSize) + " events, ";
        Figure floor = Figure.millis(onFiles.median()).noting("files");
        table.add(Row.beside(work + "all to A", onOne.withSpread(), floor));
        table.add(Row.beside(work + "to A and B in turn", onTwo.withSpread(), floor));
    }

    private double send(SeededLog log, List<byte[]> batches, List<Client> inTurn) throws IOException {
        String run = "ingest-" + ++runs;
        int accepted = 0;
        long began = System.nanoTime();
        for (int i = 0; i < batches.size(); i++) {
            accepted +=
                    inTurn.get(i % inTurn.size()).append(run, batches.get(i)).accepted();
        }
        double millis = Samples.millisSince(began);
        Evidence.expect("the events accepted", log.size(), accepted);
        for (Client client : inTurn) {
            log.verify(client.awaitEnd(run));
        }
        return millis;
    }

    private void relay() throws IOException {
        Samples onFiles = time(files.client());
        add("A request that the coordinator gets itself", time(a.client()), onFiles, 95);
        add("A request that B relays to the coordinator", time(b.client()), onFiles, 95);
    }

    /** Uneven pauses keep the requests out of phase with the replicas' polls. */
    private static Samples time(Client client) throws IOException {
        Random random = Seed.random();
        Samples times = new Samples();
        for (int request = -REQUESTS / 2; request < REQUESTS; request++) {
            LockSupport.parkNanos(random.nextInt(25_000_000));
            long began = System.nanoTime();
            client.read(RELAYED);
            if (request >= 0) {
                times.add(Samples.millisSince(began));
            }
        }
        return times;
    }

    private void add(String work, Samples measured, Samples onFiles, int tail) {
        table.add(Row.beside(
                work + ": median",
                Figure.millis(measured.median()),
                Figure.millis(onFiles.median()).noting("files")));
        table.add(Row.beside(
                work + (tail == 100 ? ": slowest" : ": p" + tail),
                Figure.millis(measured.percentile(tail)),
                Figure.millis(onFiles.percentile(tail)).noting("files")));
    }
}
