package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One test to run, as an earlier run had it.
 *
 * @param scenario a catalog id
 * @param variant absent for each that it has
 */
public record ScenarioCase(
        String scenario, @Nullable String variant, @Nullable Map<String, String> parameters) {
    public ScenarioCase {
        Required.field("scenario", scenario);
        parameters = Required.texts("parameters", parameters);
    }
}
