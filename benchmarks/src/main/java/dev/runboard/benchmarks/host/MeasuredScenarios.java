package dev.runboard.benchmarks.host;

import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Runs inside the bank, which finds it on its class path. */
public final class MeasuredScenarios implements ScenarioProvider {
    public static final List<Integer> CHAIN_LENGTHS = List.of(10, 500, 5_000);
    public static final int PACED_STEPS = 60;
    public static final String PACED = "Measured/Paced";
    public static final String NUMBERED = "Measured/Numbered";

    /** The system property that names a large set of scenarios to have as well. */
    static final String FURTHER_SET = "measured.set";

    /** The paced scenario waits for this file in the bank's working directory. */
    static final String GO = "go";

    private record Entry(String account, int balance) {}

    public static String chainId(int steps) {
        return "Measured/Chain of " + steps;
    }

    @Override
    public List<Scenario> scenarios() {
        return Stream.concat(CHAIN_LENGTHS.stream().map(MeasuredScenarios::chain), Stream.of(paced(), numbered()))
                .toList();
    }

    private static Scenario numbered() {
        Parameter<Integer> number = Parameter.integer("number", 0, 0, Integer.MAX_VALUE);
        return Scenario.of("Measured", "Numbered", s -> {
                    int value = s.parameter(number);
                    s.when("it is read", t -> value);
                })
                .withParameters(number);
    }

    /** Each step gives a value and makes a check; all but the first read the step before. */
    private static Scenario chain(int steps) {
        return Scenario.of("Measured", "Chain of " + steps, s -> {
            Handle<Entry> last = null;
            for (int step = 0; step < steps; step++) {
                int booked = step;
                Handle<Entry> previous = last;
                last = s.when("entry " + step + " is booked", t -> {
                    int balance = previous == null ? 0 : previous.get().balance();
                    t.check("balance", booked, balance);
                    return new Entry("account-" + booked, balance + 1);
                });
            }
        });
    }

    /** Each step's value is the time at which it ended. Uneven lengths keep them out of phase with frames and polls. */
    private static Scenario paced() {
        return Scenario.of("Measured", "Paced", s -> {
            Random random = Seed.random();
            s.setUp(
                    "the page is watching",
                    t -> t.within(Duration.ofMinutes(1))
                            .eventually("go", true, () -> Files.deleteIfExists(Path.of(GO))));
            for (int step = 0; step < PACED_STEPS; step++) {
                int millis = 50 + random.nextInt(100);
                s.when("step " + step + " works for " + millis + " ms", t -> {
                    Thread.sleep(millis);
                    return System.currentTimeMillis();
                });
            }
        });
    }
}
