package dev.runboard.catalog;

import dev.runboard.scenario.defined.DefinedScenario;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Scenarios that passed the allowlist, each as one test: with its variant and its values.
 *
 * @param label what to call their run, such as "Run all"
 * @param partial whether some that are allowed were left out
 * @param workers how many may run at once
 * @param collection the id of the collection, if that is all that was asked for
 * @param parameters the values that were asked for, with secret ones masked
 * @param secrets the parameters that were given a secret, so that the request must not be stored
 */
public record Selection(
        List<DefinedScenario> scenarios,
        String label,
        boolean partial,
        int workers,
        @Nullable String variant,
        @Nullable String collection,
        @Nullable Map<String, String> parameters,
        List<String> secrets) {}
