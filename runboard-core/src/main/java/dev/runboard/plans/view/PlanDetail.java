package dev.runboard.plans.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan with its {@code grid}, or a ladder with its {@code climbers}. */
public record PlanDetail(
        PlanEntry plan, @Nullable PlanGrid grid, @Nullable List<Climber> climbers) {}
