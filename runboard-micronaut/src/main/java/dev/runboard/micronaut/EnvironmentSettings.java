package dev.runboard.micronaut;

import io.micronaut.core.value.PropertyResolver;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Micronaut's configuration, as core reads it. A list is given only item by item, because an item may hold a comma. The
 * index is applied here: Micronaut throws for one past the end.
 */
final class EnvironmentSettings implements Function<String, @Nullable String> {
    private static final Pattern ITEM = Pattern.compile("(.+)\\[(\\d+)]");

    private final PropertyResolver properties;

    EnvironmentSettings(PropertyResolver properties) {
        this.properties = properties;
    }

    @Override
    public @Nullable String apply(String key) {
        Matcher item = ITEM.matcher(key);
        if (!item.matches()) {
            Object value = valueOf(key);
            return value instanceof List ? null : Objects.toString(value, null);
        }
        int index = Integer.parseInt(item.group(2));
        return valueOf(item.group(1)) instanceof List<?> list && index < list.size()
                ? Objects.toString(list.get(index), null)
                : null;
    }

    private @Nullable Object valueOf(String key) {
        return properties.getProperty(key, Object.class).orElse(null);
    }
}
