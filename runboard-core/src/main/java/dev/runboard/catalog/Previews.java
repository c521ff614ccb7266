package dev.runboard.catalog;

import dev.runboard.engine.Plan;
import dev.runboard.model.PlannedStep;
import dev.runboard.scenario.defined.DefinedScenario;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The planned steps of each scenario. A preview that failed is tried again, since its cause may have passed. */
final class Previews {
    private final Function<Runnable, HostCall> caller;
    private final Map<DefinedScenario, Plan> plans = new ConcurrentHashMap<>();
    private @Nullable HostCall call;
    private volatile @Nullable DefinedScenario declaring;

    Previews(Function<Runnable, HostCall> caller) {
        this.caller = caller;
    }

    /** Waits a bounded time for the previews. Those behind a declaration that blocks stay unknown. */
    void refresh(List<DefinedScenario> scenarios) {
        start(scenarios).await();
    }

    private synchronized HostCall start(List<DefinedScenario> scenarios) {
        if (call == null || call.done()) {
            call = caller.apply(() -> scenarios.forEach(this::preview));
        }
        return call;
    }

    private void preview(DefinedScenario scenario) {
        Plan known = plans.get(scenario);
        if ((known == null || known.problem() != null)
                && !Thread.currentThread().isInterrupted()) {
            declaring = scenario;
            plans.put(scenario, Plan.of(scenario));
            declaring = null;
        }
    }

    List<PlannedStep> stepsOf(DefinedScenario scenario) {
        Plan plan = plans.get(scenario);
        return plan == null ? List.of() : plan.steps();
    }

    @Nullable
    String problemOf(DefinedScenario scenario) {
        Plan plan = plans.get(scenario);
        if (plan == null) {
            return scenario.equals(declaring)
                    ? "Declaring its steps has not returned. Move the work that it waits for into a step."
                    : null;
        }
        return plan.problem();
    }

    synchronized void interrupt() {
        if (call != null) {
            call.interrupt();
        }
    }
}
