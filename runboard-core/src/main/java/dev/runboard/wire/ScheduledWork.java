package dev.runboard.wire;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a schedule runs. The fields mean what they mean in a {@link StartRequest}, and what is empty is absent. */
public record ScheduledWork(
        @Nullable List<String> scenarios,
        @Nullable List<String> features,
        @Nullable List<String> tags,
        @Nullable String collection,
        @Nullable Boolean all,
        @Nullable String variant,
        @Nullable Map<String, String> parameters,
        @Nullable Integer workers) {
    public ScheduledWork {
        scenarios = scenarios == null || scenarios.isEmpty() ? null : Required.list("scenarios", scenarios);
        features = features == null || features.isEmpty() ? null : Required.list("features", features);
        tags = tags == null || tags.isEmpty() ? null : Required.list("tags", tags);
        all = Boolean.TRUE.equals(all) ? all : null;
        parameters = parameters == null || parameters.isEmpty() ? null : Required.texts("parameters", parameters);
    }

    public StartRequest asRequest() {
        List<String> ids = requireNonNullElse(scenarios, List.of());
        return StartRequest.of(ids)
                .features(features)
                .all(all)
                .tags(tags)
                .collection(collection)
                .workers(workers)
                .variant(variant)
                .parameters(parameters)
                .build();
    }

    public ScheduledWork withParameters(@Nullable Map<String, String> values) {
        return new ScheduledWork(scenarios, features, tags, collection, all, variant, values, workers);
    }
}
