package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end of a command. The board has all of its events by now.
 *
 * @param losses the workers that crashed or hung
 * @param refusal why the runner did not execute it, or not all of it, as a sentence
 */
public record CommandResult(
        String run, List<WorkerLoss> losses, @Nullable String refusal) {
    public CommandResult {
        Required.field("run", run);
        losses = Required.list("losses", losses);
    }
}
