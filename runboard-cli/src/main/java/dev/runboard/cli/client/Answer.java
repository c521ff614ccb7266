package dev.runboard.cli.client;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.runboard.cli.terminal.Output;
import dev.runboard.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A board's JSON, as it came. Making a mapper takes longer than all else that a command does, so an answer that is only
 * passed on is never bound to its record.
 */
public final class Answer<T> {
    private static final JsonFactory TOKENS = new JsonFactory();

    private final byte[] json;
    private final Class<T> type;

    Answer(byte[] json, Class<T> type) {
        this.json = json;
        this.type = type;
    }

    /** Whether it is whole JSON, and begins as its record does. */
    boolean isOfItsType() {
        try (JsonParser parser = TOKENS.createParser(json)) {
            boolean begins = parser.nextToken() == JsonToken.START_OBJECT && mayBeginWith(parser.nextFieldName());
            while (begins && parser.nextToken() != null) {
                parser.skipChildren();
            }
            return begins;
        } catch (IOException malformed) {
            return false;
        }
    }

    /** A field with no value is left out, so those that may have none can be missing, even all of them. */
    private boolean mayBeginWith(@Nullable String field) {
        for (RecordComponent component : type.getRecordComponents()) {
            if (component.getName().equals(field)) {
                return true;
            }
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                return false;
            }
        }
        return field == null;
    }

    public T value() {
        return as(type);
    }

    public <V> V as(Class<V> other) {
        return Json.read(json, other);
    }

    /** The value of the first field with this name, at any depth. */
    public Optional<String> first(String field) {
        try (JsonParser parser = TOKENS.createParser(json)) {
            for (JsonToken token; (token = parser.nextToken()) != null; ) {
                if (token.isScalarValue() && field.equals(parser.currentName())) {
                    return Optional.of(parser.getText());
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes it the command's result. */
    public void print(Function<T, String> words) {
        Output.result(() -> json, () -> words.apply(value()));
    }
}
