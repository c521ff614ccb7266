package dev.runboard.plans.view;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a plan or a ladder is to run: the body that saves one. In an answer its defaults are filled in.
 *
 * <p>With {@code rungs} it is a ladder, and has no {@code scenarios}, {@code tag}, {@code collection} or {@code target}
 * of its own. Otherwise it runs all that the first three of those choose.
 *
 * @param name unique among the plans
 * @param scenarios catalog ids
 * @param collection the id of one
 * @param target how many results each cell needs, up to 1,000; absent, 1
 * @param variants the columns of a grid or the climbers of a ladder, in order; absent, all that the scenarios have
 * @param order absent, by scenario, or on a ladder by rung
 * @param maxInFlight the most runs that may wait or execute at once, up to 50; absent, 4
 * @param autoTopUp absent, as runs end
 * @param revision the one that an edit is based on; absent for a new plan
 */
public record PlanDefinition(
        String name,
        @Nullable List<String> scenarios,
        @Nullable String tag,
        @Nullable String collection,
        @Nullable Integer target,
        @Nullable List<RungDefinition> rungs,
        @Nullable List<String> variants,
        @Nullable PlanOrder order,
        @Nullable Integer maxInFlight,
        @Nullable AutoTopUp autoTopUp,
        @Nullable Integer revision) {

    public PlanDefinition {
        Required.field("name", name);
        scenarios = scenarios == null ? null : Required.list("scenarios", scenarios);
        rungs = rungs == null ? null : Required.list("rungs", rungs);
        variants = variants == null ? null : Required.list("variants", variants);
    }
}
