package dev.runboard.micronaut;

import dev.runboard.host.Configuration;
import io.micronaut.context.env.Environment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Micronaut's configuration, as core reads it. */
final class EnvironmentSettings implements Configuration {
    private final Environment properties;

    EnvironmentSettings(Environment properties) {
        this.properties = properties;
    }

    @Override
    public @Nullable String text(String key) {
        Object value = valueOf(key);
        return value instanceof List ? null : Objects.toString(value, null);
    }

    @Override
    public @Nullable List<String> list(String key) {
        return valueOf(key) instanceof List<?> items
                ? items.stream().map(item -> Objects.toString(item, "")).toList()
                : Configuration.super.list(key);
    }

    @Override
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        properties.getPropertySources().forEach(source -> source.forEach(keys::add));
        return keys;
    }

    private @Nullable Object valueOf(String key) {
        return properties.getProperty(key, Object.class).orElse(null);
    }
}
