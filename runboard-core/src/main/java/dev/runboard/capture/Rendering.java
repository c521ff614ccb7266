package dev.runboard.capture;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.StringJoiner;

/** Writes a captured value into a sentence. {@code JsonNode.toString} would start an object mapper to do it. */
public final class Rendering {
    private static final int MAX_IN_SENTENCE = 300;

    private Rendering() {}

    /** A long value is described rather than cut, since masking could miss a part of it. It is shown in full beside. */
    public static String brief(JsonNode value) {
        String text = of(value);
        if (text.length() <= MAX_IN_SENTENCE) {
            return text;
        }
        return value.isTextual() ? "a long text" : value.isArray() ? "a long list" : "a large object";
    }

    static String of(JsonNode value) {
        if (value.isObject()) {
            var fields = new StringJoiner(", ", "{", "}");
            value.properties().forEach(field -> fields.add(field.getKey() + "=" + of(field.getValue())));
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
