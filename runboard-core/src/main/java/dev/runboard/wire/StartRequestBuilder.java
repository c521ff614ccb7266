package dev.runboard.wire;

import dev.runboard.model.DebugOptions;
import dev.runboard.model.RunMode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names the fields of a {@link StartRequest} that are set. */
public final class StartRequestBuilder {
    private final List<String> scenarios;
    private @Nullable String page;
    private @Nullable String via;
    private @Nullable List<String> features;
    private @Nullable Boolean all;
    private @Nullable String version;
    private @Nullable List<String> tags;
    private @Nullable String collection;
    private @Nullable List<ScenarioCase> cases;
    private @Nullable Integer workers;
    private @Nullable String variant;
    private @Nullable Map<String, String> parameters;
    private @Nullable DebugOptions debug;
    private @Nullable String runner;
    private @Nullable RunMode mode;
    private @Nullable String rerun;
    private @Nullable Boolean failedOnly;
    private @Nullable String tag;

    StartRequestBuilder(List<String> scenarios) {
        this.scenarios = scenarios;
    }

    public StartRequestBuilder page(@Nullable String value) {
        page = value;
        return this;
    }

    public StartRequestBuilder via(@Nullable String value) {
        via = value;
        return this;
    }

    public StartRequestBuilder features(@Nullable List<String> value) {
        features = value;
        return this;
    }

    public StartRequestBuilder all(@Nullable Boolean value) {
        all = value;
        return this;
    }

    public StartRequestBuilder version(@Nullable String value) {
        version = value;
        return this;
    }

    public StartRequestBuilder tags(@Nullable List<String> value) {
        tags = value;
        return this;
    }

    public StartRequestBuilder collection(@Nullable String value) {
        collection = value;
        return this;
    }

    public StartRequestBuilder cases(@Nullable List<ScenarioCase> value) {
        cases = value;
        return this;
    }

    public StartRequestBuilder workers(@Nullable Integer value) {
        workers = value;
        return this;
    }

    public StartRequestBuilder variant(@Nullable String value) {
        variant = value;
        return this;
    }

    public StartRequestBuilder parameters(@Nullable Map<String, String> value) {
        parameters = value;
        return this;
    }

    public StartRequestBuilder debug(@Nullable DebugOptions value) {
        debug = value;
        return this;
    }

    public StartRequestBuilder runner(@Nullable String value) {
        runner = value;
        return this;
    }

    public StartRequestBuilder mode(@Nullable RunMode value) {
        mode = value;
        return this;
    }

    public StartRequestBuilder rerun(@Nullable String value) {
        rerun = value;
        return this;
    }

    public StartRequestBuilder failedOnly(@Nullable Boolean value) {
        failedOnly = value;
        return this;
    }

    public StartRequestBuilder tag(@Nullable String value) {
        tag = value;
        return this;
    }

    public StartRequest build() {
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
                null,
                tag);
    }
}
