package dev.runboard.wire;

import dev.runboard.model.DebugOptions;
import dev.runboard.model.Required;
import dev.runboard.model.RunMode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a run.
 *
 * @param scenarios catalog ids or, with a runner, its tests' identities
 * @param page a random id of the page that asks; the run is cancelled once its pages are gone. Absent, it keeps running
 * @param via "page" or, by default, "api"
 * @param features adds the allowed scenarios of each
 * @param all adds every allowed scenario
 * @param version the version or commit that the application must be at, or nothing starts
 * @param tags adds the allowed scenarios that have any of them
 * @param collection adds the allowed scenarios of the collection with this id
 * @param cases adds scenarios that each bring their own variant and values
 * @param workers how many scenarios may run at once; absent, the collection's number, or 1
 * @param variant runs only this one; absent, each variant is a test
 * @param parameters values by name, for the scenarios that declare them
 * @param debug makes it a debug run, which has one worker
 * @param runner the id of the resident runner that executes it; absent, this application does
 * @param mode for a runner; absent, cold
 * @param rerun the id of a run whose tests are run again
 * @param failedOnly of those, only the ones that failed or have no result
 * @param node of those, only this test or the ones in this group, by its id in that run
 * @param tag labels the run, as with a ticket or a build's number
 */
public record StartRequest(
        List<String> scenarios,
        @Nullable String page,
        @Nullable String via,
        @Nullable List<String> features,
        @Nullable Boolean all,
        @Nullable String version,
        @Nullable List<String> tags,
        @Nullable String collection,
        @Nullable List<ScenarioCase> cases,
        @Nullable Integer workers,
        @Nullable String variant,
        @Nullable Map<String, String> parameters,
        @Nullable DebugOptions debug,
        @Nullable String runner,
        @Nullable RunMode mode,
        @Nullable String rerun,
        @Nullable Boolean failedOnly,
        @Nullable Long node,
        @Nullable String tag) {
    public StartRequest {
        if (features == null && all == null && tags == null && collection == null && cases == null && rerun == null) {
            Required.field("scenarios", scenarios);
        }
        features = features == null ? null : Required.list("features", features);
        tags = tags == null ? null : Required.list("tags", tags);
        cases = cases == null ? null : Required.list("cases", cases);
        parameters = Required.texts("parameters", parameters);
        scenarios = Required.list("scenarios", scenarios);
    }

    /** Begins a request for these scenarios or tests, which may be none. What is not set stays absent. */
    public static StartRequestBuilder of(List<String> scenarios) {
        return new StartRequestBuilder(scenarios);
    }

    public StartRequest withTag(@Nullable String label) {
        return new StartRequest(
                scenarios,
                page,
                via,
                features,
                all,
                version,
                tags,
                collection,
                cases,
                workers,
                variant,
                parameters,
                debug,
                runner,
                mode,
                rerun,
                failedOnly,
                node,
                label);
    }
}
