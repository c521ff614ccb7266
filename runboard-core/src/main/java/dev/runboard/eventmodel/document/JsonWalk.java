package dev.runboard.eventmodel.document;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks JSON of a known shape, and stops at the first value that does not fit. A null counts as absent. */
final class JsonWalk {
    /** Reads the value that the walk stands on. */
    @FunctionalInterface
    interface Item<T> {
        T read() throws IOException;
    }

    private final JsonParser parser;

    JsonWalk(JsonParser parser) {
        this.parser = parser;
    }

    boolean onText() {
        return parser.currentToken() == JsonToken.VALUE_STRING;
    }

    /** Enters an object. The result takes note of its fields for {@link #nextField}. */
    Set<String> enter(String expected) {
        expect(JsonToken.START_OBJECT, expected);
        return new HashSet<>();
    }

    /** Moves to the value of the object's next field, and gives its name; null at the object's end. */
    @Nullable
    String nextField(List<String> known, Set<String> seen) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            if (!known.contains(field)) {
                throw fault("there is no such field. " + advice(field, known));
            }
            if (!seen.add(field)) {
                throw fault("the field stands twice. Keep one.");
            }
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                return field;
            }
        }
        return null;
    }

    static String advice(String given, List<String> known) {
        String key = Names.key(given);
        return IntStream.rangeClosed(0, 2)
                .boxed()
                .flatMap(slips -> known.stream().filter(name -> Names.within(slips, key, Names.key(name))))
                .findFirst()
                .map(near -> "Did you mean \"" + near + "\"?")
                .orElse("Use one of " + String.join(", ", known) + ".");
    }

    <T> List<T> list(int most, Item<T> item) throws IOException {
        expect(JsonToken.START_ARRAY, "a list");
        String path = path();
        List<T> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (items.size() == most) {
                throw DocumentRules.tooMany(path, most);
            }
            items.add(item.read());
        }
        return List.copyOf(items);
    }

    String text() throws IOException {
        expect(JsonToken.VALUE_STRING, "a string");
        return parser.getText();
    }

    boolean flag() {
        if (parser.currentToken() == JsonToken.VALUE_FALSE) {
            return false;
        }
        expect(JsonToken.VALUE_TRUE, "true or false");
        return true;
    }

    private void expect(JsonToken token, String expected) {
        if (parser.currentToken() != token) {
            throw fault("it is " + describe(parser.currentToken()) + ". Write " + expected + ".");
        }
    }

    private static String describe(@Nullable JsonToken token) {
        if (token == null) {
            return "empty";
        }
        return switch (token) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list";
            case VALUE_STRING -> "a string";
            case VALUE_NULL -> "null";
            case VALUE_TRUE, VALUE_FALSE -> "a boolean";
            default -> "a number";
        };
    }

    /** The value of a field that the object just left must have. */
    <T> T required(String field, @Nullable T value) {
        return value != null ? value : DocumentRules.present(path().isEmpty() ? field : path() + "." + field, value);
    }

    Refusal fault(String what) {
        return DocumentRules.fault(path(), what);
    }

    private String path() {
        StringBuilder path = new StringBuilder();
        for (JsonStreamContext at = parser.getParsingContext(); at != null; at = at.getParent()) {
            if (at.inArray() && at.hasCurrentIndex()) {
                path.insert(0, "[" + at.getCurrentIndex() + "]");
            } else if (at.inObject() && at.hasCurrentName()) {
                path.insert(0, "." + DocumentRules.shortened(at.getCurrentName()));
            }
        }
        return path.substring(path.indexOf(".") == 0 ? 1 : 0);
    }
}
