package dev.runboard.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks for records that arrive as JSON, where any field can be missing. */
public final class Required {
    private Required() {}

    public static void field(String name, @Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException("\"" + name + "\" is missing");
        }
    }

    /** A copy in the same order. A null value is refused. */
    public static @Nullable Map<String, String> texts(String name, @Nullable Map<String, String> values) {
        if (values == null) {
            return null;
        }
        values.forEach((key, value) -> field(name + "." + key, value));
        return Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** A missing list is an empty one; a null in a list is refused. */
    public static <T> List<T> list(String name, @Nullable List<T> values) {
        if (values == null) {
            return List.of();
        }
        for (T value : values) {
            if (value == null) {
                throw new IllegalArgumentException("\"" + name + "\" holds a null");
            }
        }
        return List.copyOf(values);
    }
}
