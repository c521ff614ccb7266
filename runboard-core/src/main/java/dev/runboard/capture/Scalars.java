package dev.runboard.capture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Captures values without parts, as the nodes that reading their JSON back would give. */
final class Scalars {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final long MAX_EXACT = 1L << 53;
    private static final List<Class<?>> READ_AS_TEXT = List.of(
            CharSequence.class,
            Character.class,
            TemporalAccessor.class,
            TemporalAmount.class,
            ZoneId.class,
            UUID.class,
            URI.class,
            java.net.URL.class,
            Path.class,
            java.io.File.class,
            java.util.Date.class,
            java.util.Currency.class,
            Locale.class,
            Pattern.class,
            java.nio.charset.Charset.class);

    private Scalars() {}

    /** Absent if the value is no scalar. Text is not yet cut. */
    static @Nullable JsonNode capture(Object value) {
        if (value instanceof String text) {
            return NODES.textNode(text);
        }
        if (value instanceof Boolean || value instanceof AtomicBoolean) {
            return NODES.booleanNode(Boolean.parseBoolean(value.toString()));
        }
        if (value instanceof Enum<?> constant) {
            return NODES.textNode(constant.name());
        }
        if (value instanceof Class<?> type) {
            return NODES.textNode(type.getName());
        }
        if (value instanceof byte[] bytes) {
            return NODES.textNode("(" + bytes.length + " bytes)");
        }
        if (value instanceof char[] characters) {
            return NODES.textNode(new String(characters));
        }
        if (!Fields.isJdk(value.getClass())) {
            return null;
        }
        if (value instanceof Number number) {
            return number(number);
        }
        return READ_AS_TEXT.stream().anyMatch(type -> type.isInstance(value)) ? NODES.textNode(value.toString()) : null;
    }

    private static JsonNode number(Number number) {
        if (number instanceof BigInteger big) {
            return big.bitLength() < Long.SIZE ? whole(big.longValue()) : NODES.textNode(big.toString());
        }
        if (number instanceof BigDecimal decimal) {
            double near = decimal.doubleValue();
            if (Math.abs(near) >= (double) MAX_EXACT || BigDecimal.valueOf(near).compareTo(decimal) != 0) {
                return NODES.textNode(decimal.toString());
            }
            return decimal.scale() <= 0 ? whole(decimal.longValue()) : NODES.numberNode(near);
        }
        if (number instanceof Double
                || number instanceof Float
                || number instanceof java.util.concurrent.atomic.DoubleAdder
                || number instanceof java.util.concurrent.atomic.DoubleAccumulator) {
            double real = Double.parseDouble(number.toString());
            return Double.isFinite(real) ? NODES.numberNode(real) : NODES.textNode(number.toString());
        }
        return whole(number.longValue());
    }

    private static JsonNode whole(long number) {
        if (number == (int) number) {
            return NODES.numberNode((int) number);
        }
        return number > -MAX_EXACT && number < MAX_EXACT
                ? NODES.numberNode(number)
                : NODES.textNode(Long.toString(number));
    }
}
