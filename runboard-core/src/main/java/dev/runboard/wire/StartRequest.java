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
 * @param features adds the allowed scenarios of each
 * @param all adds every allowed scenario
 * @param version the version or commit that the application must be at, or nothing starts
 */
public record StartRequest(
        List<String> scenarios,
        @Nullable String page,
        @Nullable String via,
        @Nullable List<String> features,
        @Nullable Boolean all,
        @Nullable String version) {
    public StartRequest {
        if (features == null && all == null) {
            Required.field("scenarios", scenarios);
        }
        features = features == null ? null : Required.list("features", features);
        scenarios = Required.list("scenarios", scenarios);
    }

    public StartRequest(List<String> scenarios, @Nullable String page, @Nullable String via) {
        this(scenarios, page, via, null, null, null);
    }
}
