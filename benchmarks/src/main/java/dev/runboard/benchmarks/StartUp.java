package dev.runboard.benchmarks;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.util.List;

/** Starting the bank with Runboard, against starting it without. */
final class StartUp {
    private static final double GOAL = 1.03;
    private static final int PAIRS = 9;

    private StartUp() {}

    static List<Row> measure() throws IOException {
        Samples with = new Samples();
        Samples without = new Samples();
        Samples firstRequest = new Samples();
        for (int pair = 0; pair < PAIRS; pair++) {
            // Each side goes first in turn, so that a drift in the machine's speed favours neither.
            for (boolean enabled : List.of(pair % 2 == 0, pair % 2 != 0)) {
                try (Host bank = Host.bank(enabled)) {
                    Client client = bank.client();
                    long began = System.nanoTime();
                    Evidence.expect("the board's status", enabled ? 200 : 404, client.status("api/board"));
                    if (enabled) {
                        firstRequest.add(Samples.millisSince(began));
                    }
                    (enabled ? with : without).add(bank.startUpMillis());
                }
            }
        }
        return List.of(
                Row.against("Start the bank", with.withSpread(), without.withSpread(), GOAL),
                Row.alone("First console request", firstRequest.withSpread()));
    }
}
