package dev.runboard.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.runboard.event.RunEvent;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the types of events and the constants of enums are called in JSON, by the annotations that the mapper reads. */
final class Names {
    private static final Map<Object, SerializedString> KNOWN = new ConcurrentHashMap<>();

    static {
        for (JsonSubTypes.Type type :
                RunEvent.class.getAnnotation(JsonSubTypes.class).value()) {
            KNOWN.put(type.value(), new SerializedString(type.name()));
        }
    }

    private Names() {}

    static SerializedString ofEvent(Class<?> type) {
        return requireNonNull(KNOWN.get(type));
    }

    static SerializedString of(Enum<?> constant) {
        SerializedString known = KNOWN.get(constant);
        return known != null ? known : KNOWN.computeIfAbsent(constant, key -> annotated(constant));
    }

    private static SerializedString annotated(Enum<?> constant) {
        try {
            return new SerializedString(constant.getDeclaringClass()
                    .getField(constant.name())
                    .getAnnotation(JsonProperty.class)
                    .value());
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }
}
