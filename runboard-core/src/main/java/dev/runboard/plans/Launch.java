package dev.runboard.plans;

import dev.runboard.model.PlanRef;
import dev.runboard.wire.StartRequest;
import org.jspecify.annotations.Nullable;

/** How a plan starts a run: as anybody else does. */
@FunctionalInterface
public interface Launch {

    /** Returns the run's id, or refuses. */
    String start(StartRequest request, PlanRef cell, @Nullable String user);
}
