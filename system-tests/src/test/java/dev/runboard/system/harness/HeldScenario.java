package dev.runboard.system.harness;

import dev.runboard.scenario.Scenario;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** A scenario whose second step polls a value that the test controls. */
public final class HeldScenario {
    public static final String ID = "Held/Waits for 3";

    public final AtomicInteger value = new AtomicInteger(1);
    public final AtomicBoolean cleanedUp = new AtomicBoolean();

    public final Scenario scenario = Scenario.of("Held", "Waits for 3", s -> {
        var wanted = s.given("the target", t -> t.cleanUp(3, target -> cleanedUp.set(true)));
        s.then(
                "the counter gets there",
                t -> t.within(Duration.ofSeconds(100)).eventually("counter", wanted.get(), value::get));
    });

    public void release() {
        value.set(3);
    }
}
