package dev.runboard.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an attempt's steps have handed to cleanups: of each class, the newest. */
final class OpenValues {
    private final Map<Class<?>, Object> newestLast = new LinkedHashMap<>();

    synchronized void add(@Nullable Object value) {
        if (value != null) {
            newestLast.remove(value.getClass());
            newestLast.put(value.getClass(), value);
        }
    }

    synchronized <T> Optional<T> newest(Class<T> type) {
        return newestLast.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .reduce((older, newer) -> newer);
    }
}
