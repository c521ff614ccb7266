package dev.runboard.wire;

import dev.runboard.model.Required;
import dev.runboard.model.RunMode;
import java.util.List;

/**
 * All that a board can ask of a runner.
 *
 * @param run the id of the run that takes the events
 * @param identities registered tests, or rows of those that expand; empty with {@code all}
 */
public record RunnerCommand(String run, RunMode mode, boolean all, List<String> identities) {
    public RunnerCommand {
        Required.field("run", run);
        Required.field("mode", mode);
        identities = Required.list("identities", identities);
    }
}
