package dev.runboard.benchmarks.host;

import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import java.util.stream.IntStream;

/** Runs inside the bank. Each iteration calls a helper with two steps, and the very last check fails. */
public final class LoopScenarios implements ScenarioProvider {
    public static final int SHORT = 1_000;
    public static final int LONG = 10_000;

    public static String id(int iterations) {
        return "Measured/Loop of " + iterations;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(loop(SHORT), loop(LONG));
    }

    private static Scenario loop(int iterations) {
        List<Integer> entries = IntStream.rangeClosed(1, iterations).boxed().toList();
        return Scenario.of(
                "Measured",
                "Loop of " + iterations,
                s -> s.loop("entries", entries, (each, entry) -> book(each, entry, entry % iterations)));
    }

    private static void book(Steps s, int entry, int booked) {
        s.act("the entry is booked", t -> t.log("Booked " + booked));
        s.then("the ledger has it", t -> t.check("entry", entry, booked));
    }
}
