package dev.runboard.scenario;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named set of scenarios that run together. Make it a bean of the host, or return it from {@link
 * ScenarioProvider#collections()}. A scenario is a member if any of the patterns, features and tags picks it, and runs
 * only if the allowlist allows it too.
 *
 * <p>Immutable, and nothing here throws: a mistake is reported in the catalog.
 *
 * @param patterns catalog ids, in which {@code *} stands for any text
 */
public record ScenarioCollection(
        String name,
        @Nullable String description,
        List<String> patterns,
        List<String> features,
        List<String> tags,
        int workers) {
    /** The most scenarios of one run that may run at once. */
    public static final int MOST_WORKERS = 16;

    /** The name is made of letters, digits, spaces and {@code -_.}, such as {@code smoke}. */
    public static ScenarioCollection named(String name) {
        return new ScenarioCollection(requireNonNullElse(name, ""), null, List.of(), List.of(), List.of(), 1);
    }

    /** Says what it is for, in the catalog. */
    public ScenarioCollection withDescription(@Nullable String description) {
        return new ScenarioCollection(name, description, patterns, features, tags, workers);
    }

    /** Adds the scenarios whose id matches, where {@code *} stands for any text. */
    public ScenarioCollection withScenarios(String... idPatterns) {
        return new ScenarioCollection(name, description, with(patterns, idPatterns), features, tags, workers);
    }

    /** Adds every scenario of these features. */
    public ScenarioCollection withFeatures(String... names) {
        return new ScenarioCollection(name, description, patterns, with(features, names), tags, workers);
    }

    /** Adds the scenarios that have any of these tags. */
    public ScenarioCollection withTags(String... names) {
        return new ScenarioCollection(name, description, patterns, features, with(tags, names), workers);
    }

    /** How many of its scenarios run at once, unless the request says otherwise. The default is 1. */
    public ScenarioCollection withWorkers(int workers) {
        return new ScenarioCollection(name, description, patterns, features, tags, workers);
    }

    private static List<String> with(List<String> known, String @Nullable [] more) {
        return Stream.concat(
                        known.stream(),
                        Stream.ofNullable(more).flatMap(Arrays::stream).map(String::valueOf))
                .distinct()
                .toList();
    }
}
