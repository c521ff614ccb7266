package dev.runboard.benchmarks.host;

import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import java.util.List;
import java.util.stream.IntStream;

/** Runs inside the bank, when its own benchmark asks: so many scenarios would change what the others measure. */
public final class MeasuredCollections implements ScenarioProvider {
    public static final int SMALL = 50;
    public static final int LARGE = 500;

    /** Stands for a call to a database, which is the time that workers can share. */
    public static final int WAIT_MILLIS = 5;

    static final String SET = "collections";

    private final boolean wanted = SET.equals(System.getProperty(MeasuredScenarios.FURTHER_SET));

    /** The id of the collection with this many scenarios. */
    public static String id(int size) {
        return "first-" + size;
    }

    @Override
    public List<Scenario> scenarios() {
        return IntStream.range(0, wanted ? LARGE : 0)
                .mapToObj(number -> Scenario.of("Batch " + number / SMALL, "Entry " + number, s -> {
                    var balance = s.given("a balance", t -> t.cleanUp(number, value -> {}));
                    var booked = s.when("1 is booked", t -> {
                        Thread.sleep(WAIT_MILLIS);
                        return balance.get() + 1;
                    });
                    s.then("it has grown", t -> t.check("balance", number + 1, booked.get()));
                }))
                .toList();
    }

    @Override
    public List<ScenarioCollection> collections() {
        return wanted
                ? List.of(
                        ScenarioCollection.named(id(SMALL)).withFeatures("Batch 0"),
                        ScenarioCollection.named(id(LARGE)).withScenarios("Batch */*"))
                : List.of();
    }
}
