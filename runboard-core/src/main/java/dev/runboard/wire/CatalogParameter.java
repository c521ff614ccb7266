package dev.runboard.wire;

import dev.runboard.model.ParameterType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a scenario.
 *
 * @param rule what a value must be, such as "a whole number from 1 to 10"
 * @param byDefault absent for a secret
 * @param choices empty unless it is a choice
 */
public record CatalogParameter(
        String name,
        ParameterType type,
        @Nullable String description,
        String rule,
        @Nullable String byDefault,
        List<String> choices) {}
