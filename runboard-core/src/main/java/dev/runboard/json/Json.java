package dev.runboard.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The private mapper. It is slow to create, so nothing on a host's start-up path may touch this class. */
public final class Json {
    /** Far below what Jackson will write, so whatever was read can be sent on inside a larger answer. */
    private static final StreamReadConstraints NESTING =
            StreamReadConstraints.builder().maxNestingDepth(200).build();

    private static final ObjectMapper MAPPER = newMapper().build();

    /** A reader looks up how to read its type once; the mapper would do so for every line of a log. */
    private static final Map<Class<?>, ObjectReader> READERS = new ConcurrentHashMap<>();

    private Json() {}

    /** Unknown fields are ignored, so that a newer publisher can add some. */
    public static JsonMapper.Builder newMapper() {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(NESTING)
                        // A buffer left on a container's thread would keep a redeployed application in memory.
                        .disable(JsonFactory.Feature.USE_THREAD_LOCAL_FOR_BUFFER_RECYCLING)
                        .build())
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

    /** Reads one value, or throws {@link MalformedJsonException}. */
    public static <T> T read(byte[] bytes, Class<T> type) {
        return read(bytes, 0, bytes.length, type);
    }

    /** Reads one value from part of an array, or throws {@link MalformedJsonException}. */
    public static <T> T read(byte[] bytes, int offset, int length, Class<T> type) {
        T value;
        try {
            value = READERS.computeIfAbsent(type, MAPPER::readerFor).readValue(bytes, offset, length);
        } catch (IOException e) {
            throw new MalformedJsonException(e);
        }
        if (value == null) {
            throw new MalformedJsonException("it is null, not an object");
        }
        return value;
    }
}
