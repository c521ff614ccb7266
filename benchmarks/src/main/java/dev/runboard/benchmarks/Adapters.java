package dev.runboard.benchmarks;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.logs.SeededLog;
import dev.runboard.benchmarks.logs.Shape;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The same requests through each adapter and container. They take turns, so that the machine's noise hits all alike. */
final class Adapters {
    private static final int WARM_UP_ROUNDS = 15;
    private static final int ROUNDS = 15;
    private static final int READS = 200;

    private record Measured(Host host, Client client, Samples read, Samples ingest) {}

    private final SeededLog log = new SeededLog(Shape.TESTS);
    private final List<byte[]> batches = log.batches(5_000);
    private final Map<String, Measured> hosts = new LinkedHashMap<>();

    private Adapters() {}

    static List<Row> measure() throws IOException {
        Adapters adapters = new Adapters();
        try {
            adapters.add("Spring Boot", Host.bank(true));
            adapters.add("a WAR on Tomcat", Host.war("tomcat"));
            adapters.add("a WAR on Jetty", Host.war("jetty"));
            adapters.add("Micronaut", Host.micronaut());
            return adapters.rows();
        } finally {
            for (Measured each : adapters.hosts.values()) {
                each.host().close();
            }
        }
    }

    private void add(String name, Host host) throws IOException {
        hosts.put(name, new Measured(host, host.client(), new Samples(), new Samples()));
    }

    private List<Row> rows() throws IOException {
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (Measured each : hosts.values()) {
                measureOnce(each, "run" + round, round >= 0);
            }
        }
        List<Row> rows = new ArrayList<>();
        hosts.forEach((name, each) -> rows.add(Row.alone(
                "Read a summary through " + name, Figure.millis(each.read().median()))));
        hosts.forEach((name, each) -> rows.add(Row.alone(
                "Ingest " + Shape.TESTS.label() + " through " + name,
                Figure.millis(each.ingest().median()))));
        return rows;
    }

    private void measureOnce(Measured each, String run, boolean counts) throws IOException {
        long began = System.nanoTime();
        for (byte[] batch : batches) {
            each.client().append(run, batch);
        }
        double ingest = Samples.millisSince(began);
        began = System.nanoTime();
        for (int read = 0; read < READS; read++) {
            log.verify(each.client().summary(run));
        }
        if (counts) {
            each.read().add(Samples.millisSince(began) / READS);
            each.ingest().add(ingest);
        }
    }
}
