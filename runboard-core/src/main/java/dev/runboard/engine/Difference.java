package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.Fields;
import dev.runboard.capture.Rendering;
import dev.runboard.capture.Values;
import dev.runboard.masking.SecretNames;
import dev.runboard.scenario.defined.DefinedExpectation;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says where two real values first differ. It names places, and never the values there, which may be secret. */
final class Difference {
    private static final int MAX_DEPTH = 20;

    /** In a shorter text the reader sees a visible difference at once. */
    private static final int LONG_TEXT = 40;

    private Difference() {}

    /** Absent if there is nothing to add to the two values. */
    static @Nullable String between(@Nullable Object expected, @Nullable Object actual) {
        return at("", 0, expected, actual);
    }

    /** The first index at which two lists or arrays both have an item and those differ, or -1. */
    static int firstIndex(List<?> expected, List<?> actual) {
        return IntStream.range(0, Math.min(expected.size(), actual.size()))
                .filter(i -> differ(expected.get(i), actual.get(i)))
                .findFirst()
                .orElse(-1);
    }

    /** The items of a list or an array, and none for any other value. */
    static List<?> items(@Nullable Object value) {
        if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList();
        }
        return value instanceof List<?> list ? new ArrayList<>(list) : List.of();
    }

    private static @Nullable String at(String path, int depth, @Nullable Object expected, @Nullable Object actual) {
        String inside = depth < MAX_DEPTH ? inside(path, depth + 1, expected, actual) : null;
        return inside != null || path.isEmpty() ? inside : sentence(path, "");
    }

    private static @Nullable String inside(String path, int depth, @Nullable Object expected, @Nullable Object actual) {
        if (expected instanceof Optional<?> a && actual instanceof Optional<?> b) {
            return at(path, depth, a.orElse(null), b.orElse(null));
        }
        if (expected instanceof String a && actual instanceof String b) {
            return inText(path, a, b);
        }
        if (expected instanceof Map<?, ?> a && actual instanceof Map<?, ?> b) {
            return inEntries(path, depth, a, new HashMap<>(b));
        }
        if (expected instanceof Set<?> a && actual instanceof Set<?> b) {
            return sentence(path, a.size() == b.size() ? "the sets are of one size, with other items" : sizes(a, b));
        }
        // Not beans: their equals may pass over fields, and comparing those could load them.
        if (expected instanceof Record && actual != null && expected.getClass().equals(actual.getClass())) {
            return inEntries(path, depth, Fields.of(expected), Fields.of(actual));
        }
        List<?> a = items(expected);
        List<?> b = items(actual);
        int index = firstIndex(a, b);
        if (index >= 0) {
            return at(path + "[" + index + "]", depth, a.get(index), b.get(index));
        }
        return a.isEmpty() || b.isEmpty() || a.size() == b.size() ? null : sentence(path, sizes(a, b));
    }

    private static @Nullable String inEntries(String path, int depth, Map<?, ?> expected, Map<?, ?> actual) {
        for (Map.Entry<?, ?> entry : expected.entrySet()) {
            Object key = entry.getKey();
            if (!actual.containsKey(key)) {
                return sentence(child(path, key), "the entry is missing");
            }
            if (differ(entry.getValue(), actual.get(key))) {
                String child = child(path, key);
                return SecretNames.BUILT_IN.isSecret(child)
                        ? sentence(child, "")
                        : at(child, depth, entry.getValue(), actual.get(key));
            }
        }
        var extra = new HashMap<Object, Object>(actual);
        expected.keySet().forEach(extra::remove);
        return extra.isEmpty()
                ? null
                : sentence(child(path, extra.keySet().iterator().next()), "the entry is extra");
    }

    private static @Nullable String inText(String path, String expected, String actual) {
        int index = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        if (index < 0) {
            return null;
        }
        String place = "index " + index + (path.isEmpty() ? "" : " of " + path);
        if (isInvisible(expected, index) || isInvisible(actual, index)) {
            return sentence(
                    place,
                    "expected has " + character(expected, index) + " and actual has " + character(actual, index));
        }
        return Math.max(expected.length(), actual.length()) > LONG_TEXT ? sentence(place, "") : null;
    }

    private static boolean isInvisible(String text, int index) {
        if (index == text.length()) {
            return false;
        }
        int point = text.codePointAt(index);
        int type = Character.getType(point);
        return Character.isSpaceChar(point)
                || type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.NON_SPACING_MARK;
    }

    private static String character(String text, int index) {
        if (!isInvisible(text, index)) {
            return index == text.length() ? "no more text" : "a visible character";
        }
        return String.format("U+%04X %s", text.codePointAt(index), Character.getName(text.codePointAt(index)));
    }

    private static String child(String path, @Nullable Object key) {
        JsonNode name = Values.capture(key);
        return (path.isEmpty() ? "" : path + ".") + (name.isTextual() ? name.textValue() : Rendering.brief(name));
    }

    private static String sizes(Collection<?> expected, Collection<?> actual) {
        return "the expected size is " + expected.size() + " and the actual size is " + actual.size();
    }

    private static String sentence(String place, String how) {
        return place.isEmpty()
                ? "They differ in that " + how + "."
                : "They first differ at " + place + (how.isEmpty() ? "" : ", where " + how) + ".";
    }

    private static boolean differ(@Nullable Object expected, @Nullable Object actual) {
        return !DefinedExpectation.is(expected).isMetBy(actual);
    }
}
