package dev.runboard.formats.imports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads JSON a piece at a time. It builds trees itself, as a mapper takes longer to start than most files to read. */
final class JsonInput {
    /** What to do with the input. */
    @FunctionalInterface
    interface Reading<T> {
        T from(JsonInput json) throws IOException;
    }

    /** Even an empty node takes as much memory as this many characters. */
    private static final int NODE_SIZE = 16;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .disable(JsonFactory.Feature.USE_THREAD_LOCAL_FOR_BUFFER_RECYCLING)
            .build();

    private final FileText text;
    private final JsonParser parser;

    private JsonInput(FileText text, JsonParser parser) {
        this.text = text;
        this.parser = parser;
    }

    /** Whatever goes wrong becomes {@link Unreadable}, with the position. */
    static <T> T read(FileText text, Reading<T> reading) throws IOException {
        try (JsonParser parser = PARSERS.createParser(text)) {
            try {
                return reading.from(new JsonInput(text, parser));
            } catch (JsonProcessingException | MalformedJsonException | Unreadable e) {
                JsonLocation at = parser.currentLocation();
                throw explain(e).at(at.getLineNr(), at.getColumnNr());
            }
        }
    }

    private static Unreadable explain(Exception trouble) {
        for (Throwable cause = trouble; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (cause instanceof Unreadable known) {
                return known;
            } else if (cause instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
                return Unreadable.truncated();
            } else if (cause instanceof StreamConstraintsException && message.contains("nesting")) {
                return Unreadable.tooDeep();
            }
        }
        return Unreadable.damaged(
                trouble instanceof JsonProcessingException syntax
                        ? "it is not valid JSON: "
                                + String.valueOf(syntax.getOriginalMessage()).replaceFirst(": enable `.*", "")
                        : String.valueOf(trouble.getMessage()));
    }

    /** Null at the end of the file. */
    @Nullable
    JsonToken next() throws IOException {
        text.pieceDone();
        return parser.nextToken();
    }

    long pieceSize() {
        return text.pieceSize();
    }

    JsonToken token() {
        return parser.currentToken();
    }

    /** Moves to the value of the object's next field, and returns the field's name; null at the object's end. */
    @Nullable
    String nextField() throws IOException {
        String field = parser.nextFieldName();
        if (field != null) {
            next();
        }
        return field;
    }

    void expect(JsonToken start, String what) {
        if (token() != start) {
            throw Unreadable.damaged(what + " is not " + (start == JsonToken.START_ARRAY ? "a list" : "an object"));
        }
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    <T> T as(Class<T> type) throws IOException {
        return Json.read(parser, type);
    }

    /** The value that begins here. */
    JsonNode tree() throws IOException {
        text.hold(NODE_SIZE);
        switch (token()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(field, tree());
                }
                return object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree());
                }
                return array;
            }
            default -> {
                return scalar();
            }
        }
    }

    private JsonNode scalar() throws IOException {
        return switch (token()) {
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? NODES.numberNode(parser.getBigIntegerValue())
                        : NODES.numberNode(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    /** A field's text; null if it is missing, blank, or no plain value. */
    static @Nullable String text(JsonNode object, String field) {
        JsonNode value = object.path(field);
        return !value.isValueNode() || value.isNull() || value.asText().isBlank() ? null : value.asText();
    }
}
