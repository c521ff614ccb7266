package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a run.
 *
 * @param scenarios catalog ids
 * @param page a random id of the page that asks; the run is cancelled once its pages are gone. Absent, it keeps running
 * @param via "page" or, by default, "api"
 */
public record StartRequest(
        List<String> scenarios,
        @Nullable String page,
        @Nullable String via) {
    public StartRequest {
        Required.field("scenarios", scenarios);
        scenarios = Required.list("scenarios", scenarios);
    }
}
