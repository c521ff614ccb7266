package dev.runboard.scenario;

import java.util.List;

/** Gives several scenarios at once. Make it a bean of the host, or name it in {@code META-INF/services}. */
@FunctionalInterface
public interface ScenarioProvider {
    /** Should only list, and leave all work to the steps. Throwing costs only this provider's scenarios. */
    List<Scenario> scenarios();

    /** Named collections, whose members may come from any provider. */
    default List<ScenarioCollection> collections() {
        return List.of();
    }
}
