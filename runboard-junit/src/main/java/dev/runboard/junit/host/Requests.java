package dev.runboard.junit.host;

import dev.runboard.host.Configuration;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.settings.ToolSettings;
import dev.runboard.worker.TestScope;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/** Makes the requests that Surefire would make of JUnit for a module. */
record Requests(TestScope scope) {
    /** The filter is asked last, and so only about what the scope's own have let through. */
    LauncherDiscoveryRequest of(List<? extends DiscoverySelector> selectors, PostDiscoveryFilter last) {
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .configurationParameters(scope.parameters());
        narrow(request, scope.groups(), TagFilter::includeTags);
        narrow(request, scope.excludedGroups(), TagFilter::excludeTags);
        narrow(request, scope.includedEngines(), EngineFilter::includeEngines);
        narrow(request, scope.excludedEngines(), EngineFilter::excludeEngines);
        return request.filters(last).build();
    }

    private static void narrow(
            LauncherDiscoveryRequestBuilder request, List<String> given, Function<List<String>, Filter<?>> filter) {
        List<String> entries = given.stream()
                .flatMap(text -> Arrays.stream(text.split(",", -1)))
                .map(String::strip)
                .filter(entry -> !entry.isEmpty())
                .toList();
        if (!entries.isEmpty()) {
            request.filters(filter.apply(entries));
        }
    }

    /** @throws IllegalArgumentException if one that bears on the recording is invalid, such as what to mask */
    PublisherSettings settings(@Nullable String url, @Nullable String token) {

        var settings = PublisherSettings.commanded(configuration(), url, token);
        if (!settings.faults().isEmpty()) {
            throw new IllegalArgumentException(String.join(" ", settings.faults()));
        }
        return settings;
    }

    /** The project's own, which a command does not use, and must not give away. */
    Optional<String> ownToken() {
        return Optional.ofNullable(ToolSettings.from(configuration()).token());
    }

    private Configuration configuration() {
        ConfigurationParameters parameters = LauncherDiscoveryRequestBuilder.request()
                .configurationParameters(scope.parameters())
                .build()
                .getConfigurationParameters();
        return key -> parameters.get(key).orElse(null);
    }
}
