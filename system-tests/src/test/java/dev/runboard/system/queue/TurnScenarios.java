package dev.runboard.system.queue;

import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/** Scenarios that write their turns to a file in the working folder, which outlives a killed host. */
public final class TurnScenarios implements ScenarioProvider {
    static final String FILE = "turns.txt";

    @Override
    public List<Scenario> scenarios() {
        return Stream.of("endless", "a", "b", "c")
                .map(name -> Scenario.of(
                        "Loans",
                        name,
                        s -> s.act("takes its turn", t -> {
                            Files.writeString(
                                    Path.of(FILE), name + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                            new CountDownLatch(name.equals("endless") ? 1 : 0).await();
                        })))
                .toList();
    }
}
