package dev.runboard.wire;

import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.PlannedStep;
import dev.runboard.model.Required;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A test that a resident runner can execute.
 *
 * @param place the names of its groups, outermost first, as a run of it declares them
 * @param feature its class's qualified name, or the feature of a scenario
 * @param steps those that it declares before it runs
 * @param expands whether it is a parameterized test or a factory, whose rows exist only at run time
 */
public record RunnerTest(
        String identity,
        String name,
        List<String> place,
        @Nullable String module,
        String feature,
        List<String> tags,
        @Nullable List<PlannedStep> steps,
        @Nullable List<Binding> bindings,
        boolean expands) {
    public RunnerTest {
        Required.field("identity", identity);
        Required.field("name", name);
        Required.field("feature", feature);
        place = Required.list("place", place);
        tags = Required.list("tags", tags);
        steps = steps == null || steps.isEmpty() ? null : Required.list("steps", steps);
        bindings = bindings == null || bindings.isEmpty() ? null : Required.list("bindings", bindings);
    }

    /**
     * The test that an identity names: the registered one, or else the one that expands into it as a row, such as
     * {@code Till#adds} for {@code Till#adds[2]}. The board and the runner both check a command with this.
     */
    public static @Nullable RunnerTest named(String identity, Function<String, @Nullable RunnerTest> registered) {
        RunnerTest exact = registered.apply(identity);
        if (exact != null || !identity.endsWith("]")) {
            return exact;
        }
        for (int row = identity.lastIndexOf('['); row > 0; row = identity.lastIndexOf('[', row - 1)) {
            RunnerTest parent = registered.apply(identity.substring(0, row));
            if (parent != null && parent.expands()) {
                return parent;
            }
        }
        return null;
    }
}
