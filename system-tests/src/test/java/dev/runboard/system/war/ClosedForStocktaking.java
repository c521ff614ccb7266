package dev.runboard.system.war;

import dev.runboard.scenario.StepHook;

/** A WAR's hook, which shows that it ran by failing the step. */
public final class ClosedForStocktaking implements StepHook {
    @Override
    public void around(Invocation step) {
        throw new IllegalStateException("closed for stocktaking");
    }
}
