package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * The resident runner that executes a run.
 *
 * @param builtAt when the code that it ran was built, by the runner's clock
 * @param selected how many identities it was asked for; a parameterized test is one
 */
public record RunnerRef(String id, RunMode mode, @Nullable Long builtAt, int selected) {
    public RunnerRef {
        Required.field("id", id);
        Required.field("mode", mode);
    }
}
