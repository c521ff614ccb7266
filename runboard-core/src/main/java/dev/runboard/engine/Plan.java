package dev.runboard.engine;

import static java.util.Objects.requireNonNull;

import dev.runboard.capture.Failures;
import dev.runboard.model.PlannedStep;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.defined.BrowserModule;
import dev.runboard.scenario.defined.DefinedScenario;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a scenario declares, found without running any step. */
public final class Plan {
    private final List<PlannedStep> steps;
    private final @Nullable String problem;

    private Plan(List<PlannedStep> steps, @Nullable String problem) {
        this.steps = List.copyOf(steps);
        this.problem = problem;
    }

    /** Calls the scenario's declaration on this thread, for each variant, and keeps the steps of the first. Never throws. */
    public static Plan of(Scenario given) {
        DefinedScenario scenario = DefinedScenario.of(given);
        if (scenario.optionProblem() != null) {
            return new Plan(List.of(), scenario.optionProblem());
        }
        BrowserModule module = scenario.browserModule();
        if (module != null) {
            return new Plan(
                    List.of(),
                    module.missingFile()
                            .map(file -> "The module " + file
                                    + " is not on the class path. Put it under src/main/resources.")
                            .orElse(null));
        }
        Plan first = null;
        for (DefinedScenario each : scenario.cases()) {
            Plan plan = declared(each);
            if (plan.problem != null) {
                String variant = each.variant() == null ? "" : "In the variant \"" + each.variant() + "\": ";
                return new Plan(List.of(), variant + plan.problem);
            }
            first = first == null ? plan : first;
        }
        return requireNonNull(first);
    }

    private static Plan declared(DefinedScenario scenario) {
        try {
            var steps = new ArrayList<PlannedStep>();
            flatten(Block.declareScenario(scenario), 0, steps);
            return new Plan(steps, null);
        } catch (Misuse misuse) {
            return new Plan(List.of(), Failures.message(misuse));
        } catch (Throwable thrown) {
            return new Plan(List.of(), "Declaring its steps threw " + Failures.headline(thrown));
        }
    }

    /** Parents before their children. Steps that a running step opens are not known yet. */
    public List<PlannedStep> steps() {
        return steps;
    }

    /** Why the scenario cannot run, if it cannot. */
    public @Nullable String problem() {
        return problem;
    }

    private static void flatten(List<StepSpec> specs, int depth, List<PlannedStep> into) {
        for (StepSpec spec : specs) {
            into.add(new PlannedStep(
                    depth, spec.kind, spec.keyword, spec.name, spec.place == null ? null : spec.place.pointer()));
            flatten(spec.children, depth + 1, into);
        }
    }
}
