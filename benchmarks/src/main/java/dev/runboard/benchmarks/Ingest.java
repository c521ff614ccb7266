package dev.runboard.benchmarks;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.logs.Parsing;
import dev.runboard.benchmarks.logs.SeededLog;
import dev.runboard.benchmarks.logs.Shape;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Sending a log to a host, which masks, stores and reduces it, against parsing that log. */
final class Ingest {
    private static final double GOAL = 3;
    private static final int BATCH = 5_000;
    private static final int WARM_UP_ROUNDS = 50;
    private static final int ROUNDS = 7;
    /** Seven rounds of a small log would fit into one burst of the host's work in the background. */
    private static final int ROUNDS_OF_A_SMALL_LOG = 35;

    private final Host bank;
    private final Client client;
    private int runs;

    private Ingest(Host bank) throws IOException {
        this.bank = bank;
        this.client = bank.client();
    }

    static List<Row> measure() throws IOException {
        try (Host bank = Host.bank(true);
                Scratch copies = Scratch.create()) {
            return new Ingest(bank).rows(copies);
        }
    }

    private List<Row> rows(Scratch copies) throws IOException {
        warmUp();
        List<Row> rows = new ArrayList<>();
        Map<Shape, Double> times = new EnumMap<>(Shape.class);
        for (Shape shape : Shape.values()) {
            SeededLog log = new SeededLog(shape);
            byte[] ndjson = log.ndjson();
            List<byte[]> batches = log.batches(BATCH);
            Samples sent = new Samples();
            Samples trees = new Samples();
            Samples typed = new Samples();
            Samples written = new Samples();
            int rounds = shape.tenth().isPresent() ? ROUNDS : ROUNDS_OF_A_SMALL_LOG;
            for (int round = 0; round < rounds; round++) {
                sent.add(send(log, batches));
                trees.add(parse(Parsing.TREES, log, ndjson));
                typed.add(parse(Parsing.TYPED, log, ndjson));
                written.add(write(batches, copies.resolve("log-" + runs)));
            }
            String work = "Ingest a log of " + shape.label();
            times.put(shape, sent.median());
            Figure floor = Parsing.floor(trees.median(), typed.median());
            rows.add(Row.against(work, Figure.millis(sent.median()), floor, GOAL));
            shape.tenth().map(times::get).ifPresent(tenth -> rows.add(Row.tenfold(work, sent.median(), tenth)));
            rows.add(Row.beside("Only write those bytes to a file", Figure.millis(written.median()), floor));
        }
        return rows;
    }

    /** The shapes take turns, or the JIT would compile for one, and again while the other is measured. */
    private void warmUp() throws IOException {
        List<SeededLog> logs = List.of(new SeededLog(Shape.STEPS), new SeededLog(Shape.TESTS));
        List<byte[]> whole = logs.stream().map(SeededLog::ndjson).toList();
        List<List<byte[]>> batches =
                logs.stream().map(log -> log.batches(BATCH)).toList();
        for (int turn = 0; turn < WARM_UP_ROUNDS * logs.size(); turn++) {
            int which = turn % logs.size();
            send(logs.get(which), batches.get(which));
            parse(Parsing.TREES, logs.get(which), whole.get(which));
            parse(Parsing.TYPED, logs.get(which), whole.get(which));
        }
    }

    private double send(SeededLog log, List<byte[]> batches) throws IOException {
        String run = "ingest-" + ++runs;
        int accepted = 0;
        long began = System.nanoTime();
        for (byte[] batch : batches) {
            accepted += client.append(run, batch).accepted();
        }
        double millis = Samples.millisSince(began);
        Evidence.expect("the events accepted", log.size(), accepted);
        Evidence.expect("the lines stored, with the header", log.size() + 1L, bank.storedLines(run));
        log.verify(client.summary(run));
        return millis;
    }

    /** The part of ingest that is the machine's. Each file is new and is kept, as a run's is. */
    private static double write(List<byte[]> batches, Path file) throws IOException {
        long began = System.nanoTime();
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            for (byte[] batch : batches) {
                out.write(batch);
            }
        }
        return Samples.millisSince(began);
    }

    private static double parse(Parsing parsing, SeededLog log, byte[] ndjson) throws IOException {
        long began = System.nanoTime();
        int parsed = parsing.read(ndjson, event -> {});
        double millis = Samples.millisSince(began);
        Evidence.expect("the events parsed", log.size(), parsed);
        return millis;
    }
}
