package dev.runboard.capture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.masking.Masking;
import dev.runboard.masking.SecretNames;
import java.util.StringJoiner;

/** Writes a captured value into a sentence. {@code JsonNode.toString} would start an object mapper to do it. */
public final class Rendering {
    private static final int MAX_IN_SENTENCE = 300;

    private Rendering() {}

    /** Whether {@link #brief} only describes it. */
    public static boolean isLong(JsonNode value) {
        return of(value).length() > MAX_IN_SENTENCE;
    }

    /** A long value is described rather than cut, since masking could miss a part of it. It is shown in full beside. */
    public static String brief(JsonNode value) {
        if (!isLong(value)) {
            return of(value);
        }
        return value.isTextual() ? "a long text" : value.isArray() ? "a long list" : "a large object";
    }

    /** In a sentence it can no longer be told for sure where a secret ends, so it is left out here. */
    private static String fieldOf(JsonNode object, String field) {
        JsonNode value = object.path(field);
        boolean secret = !value.isNull() && !value.isBoolean() && SecretNames.BUILT_IN.isSecretIn(object, field);
        return secret ? Masking.MASK : of(value);
    }

    static String of(JsonNode value) {
        if (value.isObject()) {
            var fields = new StringJoiner(", ", "{", "}");
            value.properties().forEach(field -> fields.add(field.getKey() + "=" + fieldOf(value, field.getKey())));
            return fields.toString();
        }
        if (value.isArray()) {
            var items = new StringJoiner(", ", "[", "]");
            value.forEach(item -> items.add(of(item)));
            return items.toString();
        }
        return value.isTextual() ? '"' + value.textValue() + '"' : value.asText();
    }
}
