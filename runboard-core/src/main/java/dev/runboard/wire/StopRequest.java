package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bounds what clearing or stopping the queue may cancel.
 *
 * @param runs the ids that the caller has seen and agreed to lose; absent, whatever is there
 */
public record StopRequest(@Nullable List<String> runs) {
    public StopRequest {
        runs = runs == null ? null : Required.list("runs", runs);
    }
}
