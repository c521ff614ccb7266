package dev.runboard.wire;

import dev.runboard.model.Checkout;
import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a resident runner says of itself, at its start and after each rebuild.
 *
 * @param instance random for each process
 * @param environment the one that its tests act on, if it says
 * @param warm whether it offers warm runs
 * @param partial whether its tests are only a part of the suite, so that even a run of all of them is a partial one
 */
public record RunnerRegistration(
        String instance,
        String suite,
        @Nullable Checkout checkout,
        @Nullable String environment,
        boolean warm,
        long startedAt,
        @Nullable Long builtAt,
        List<RunnerTest> tests,
        @Nullable Boolean partial) {
    public RunnerRegistration {
        Required.field("instance", instance);
        Required.field("suite", suite);
        tests = Required.list("tests", tests);
    }
}
