package dev.runboard.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The private mapper. It is slow to create, so nothing on a host's start-up path may touch this class. */
public final class Json {
    private static final ObjectMapper MAPPER = newMapper().build();

    /** A reader looks up how to read its type once; the mapper would do so for every line of a log. */
    private static final Map<Class<?>, ObjectReader> READERS = new ConcurrentHashMap<>();

    private Json() {}

    /** Unknown fields are ignored, so that a newer publisher can add some. */
    public static JsonMapper.Builder newMapper() {
        return JsonMapper.builder(StreamSettings.newFactory())
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }

    public static byte[] write(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a document that is too large to build first. */
    public static JsonGenerator generator(OutputStream out) throws IOException {
        return MAPPER.createGenerator(out).disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
    }

    /** For a reader that goes token by token. It passes over a byte order mark. */
    public static JsonParser parser(byte[] bytes) throws IOException {
        return MAPPER.createParser(bytes);
    }

    /** Reads the value that the parser stands on, or throws {@link MalformedJsonException}. */
    public static <T> T read(JsonParser parser, Class<T> type) throws IOException {
        try {
            return present(READERS.computeIfAbsent(type, MAPPER::readerFor)
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .<T>readValue(parser));
        } catch (JsonMappingException e) {
            throw new MalformedJsonException(e);
        }
    }

    /** Reads one value, or throws {@link MalformedJsonException}. */
    public static <T> T read(byte[] bytes, Class<T> type) {
        return read(bytes, 0, bytes.length, type);
    }

    /** The same for what somebody may have typed: it also refuses a key that is unknown or repeated, and a fraction for a whole number. */
    public static <T> T readExactly(byte[] bytes, Class<T> type) {
        try {
            return present(READERS.computeIfAbsent(type, MAPPER::readerFor)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                    .<T>readValue(bytes));
        } catch (IOException e) {
            throw new MalformedJsonException(e);
        }
    }

    /**
     * Reads values that follow one another, with one parser, which costs much less than one for each. The consumer
     * gets each with its line, counted from 1 at {@code from}; so does {@code onFault}, for the value that ends the reading.
     */
    public static <T> void readEach(
            byte[] bytes,
            int from,
            int to,
            Class<T> type,
            ObjIntConsumer<T> consumer,
            ObjIntConsumer<MalformedJsonException> onFault) {
        ObjectReader reader = READERS.computeIfAbsent(type, MAPPER::readerFor)
                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        int line = 0;
        try (JsonParser parser = reader.createParser(bytes, from, to - from)) {
            for (; parser.nextToken() != null; line = 0) {
                line = parser.currentTokenLocation().getLineNr();
                consumer.accept(present(reader.<T>readValue(parser)), line);
            }
        } catch (MalformedJsonException e) {
            onFault.accept(e, line);
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException fault ? fault.getLocation() : null;
            onFault.accept(new MalformedJsonException(e, from), line == 0 && at != null ? at.getLineNr() : line);
        }
    }

    /** Reads one value from part of an array, or throws {@link MalformedJsonException}. */
    public static <T> T read(byte[] bytes, int offset, int length, Class<T> type) {
        try {
            return present(READERS.computeIfAbsent(type, MAPPER::readerFor).<T>readValue(bytes, offset, length));
        } catch (IOException e) {
            throw new MalformedJsonException(e);
        }
    }

    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw new MalformedJsonException("it is null, not an object");
        }
        return value;
    }
}
