package dev.runboard.servlet.spring;

import dev.runboard.host.Configuration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.Environment;

/** Spring's environment, with lists bound as Boot binds them: whole, from the one source that wins. */
record BoundConfiguration(Environment environment) implements Configuration {
    @Override
    public @Nullable String text(String key) {
        return environment.getProperty(key);
    }

    @Override
    public List<String> keys() {
        if (!(environment instanceof ConfigurableEnvironment layered)) {
            return List.of();
        }
        return layered.getPropertySources().stream()
                .flatMap(source -> source instanceof EnumerablePropertySource<?> listed
                        ? Stream.of(listed.getPropertyNames())
                        : Stream.empty())
                .toList();
    }

    @Override
    public @Nullable List<String> list(String key) {
        // Boot's own resolver lets an unknown placeholder stand, which would make "${CI_TOKEN}" itself a token.
        Binder binder = new Binder(
                ConfigurationPropertySources.get(environment),
                value -> value instanceof String text ? environment.resolveRequiredPlaceholders(text) : value);
        return binder.bind(key, Bindable.listOf(String.class)).orElse(null);
    }
}
