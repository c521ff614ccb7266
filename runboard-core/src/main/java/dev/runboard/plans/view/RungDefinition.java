package dev.runboard.plans.view;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rung of a ladder. It runs all that {@code scenarios}, {@code tag} and {@code collection} choose.
 *
 * @param name unique in its ladder; its counts are kept under it
 * @param target how often each of its scenarios must pass; absent, 1
 */
public record RungDefinition(
        String name,
        @Nullable List<String> scenarios,
        @Nullable String tag,
        @Nullable String collection,
        @Nullable Integer target) {

    public RungDefinition {
        Required.field("name", name);
        scenarios = scenarios == null ? null : Required.list("scenarios", scenarios);
    }
}
