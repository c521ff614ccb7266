package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end of a command. The board has all of its events by now.
 *
 * @param losses the workers that crashed or hung
 * @param faults for each module whose tests could not be started or delivered, why not
 * @param refusal why the runner did not execute it, or broke it off, as a sentence
 */
public record CommandResult(
        String run,
        List<WorkerLoss> losses,
        List<String> faults,
        @Nullable String refusal) {
    public CommandResult {
        Required.field("run", run);
        losses = Required.list("losses", losses);
        faults = Required.list("faults", faults);
    }

    public CommandResult(String run, List<WorkerLoss> losses, @Nullable String refusal) {
        this(run, losses, List.of(), refusal);
    }
}
