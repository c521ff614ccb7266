package dev.runboard.scenario.defined;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares real values, with numbers by value whatever their type. */
final class Equality {
    private Equality() {}

    static boolean same(@Nullable Object left, @Nullable Object right) {
        if (Objects.equals(left, right)) {
            return true;
        }
        if (left instanceof Number && right instanceof Number) {
            return inOrder(left, right) && inOrder(right, left);
        }
        if (left instanceof Optional<?> a && right instanceof Optional<?> b) {
            return same(a.orElse(null), b.orElse(null));
        }
        if (left instanceof Map<?, ?> a && right instanceof Map<?, ?> b) {
            var other = new HashMap<Object, Object>(b);
            return a.size() == b.size()
                    && a.entrySet().stream()
                            .allMatch(e -> other.containsKey(e.getKey()) && same(e.getValue(), other.get(e.getKey())));
        }
        if (left instanceof Set<?> a && right instanceof Set<?> b) {
            return a.size() == b.size() && containsAll(b, a) && containsAll(a, b);
        }
        List<?> a = sequence(left);
        List<?> b = sequence(right);
        return a != null
                && b != null
                && a.size() == b.size()
                && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
    }

    /** Whether low is at most high. Values that cannot be compared are in no order. */
    @SuppressWarnings("unchecked")
    static boolean inOrder(@Nullable Object low, @Nullable Object high) {
        if (low instanceof Number a && high instanceof Number b) {
            try {
                return new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString())) <= 0;
            } catch (NumberFormatException notFinite) {
                return a.doubleValue() <= b.doubleValue();
            }
        }
        try {
            return low instanceof Comparable && high != null && ((Comparable<Object>) low).compareTo(high) <= 0;
        } catch (ClassCastException unrelated) {
            return false;
        }
    }

    static boolean contains(@Nullable Object whole, @Nullable Object part) {
        if (whole instanceof CharSequence text) {
            return part instanceof CharSequence piece && text.toString().contains(piece);
        }
        Collection<?> items = whole instanceof Collection<?> collection ? collection : sequence(whole);
        return items != null && items.stream().anyMatch(item -> same(part, item));
    }

    /** The whole is searched only for an item that its hash does not find, and the first that is absent ends it. */
    private static boolean containsAll(Set<?> whole, Set<?> items) {
        var byHash = new HashMap<Integer, List<@Nullable Object>>();
        whole.forEach(item ->
                byHash.computeIfAbsent(hash(item), hash -> new ArrayList<>()).add(item));
        return items.stream().allMatch(item -> contains(byHash.get(hash(item)), item) || contains(whole, item));
    }

    /** As a rule equal for values that are the same. */
    private static int hash(@Nullable Object value) {
        if (value instanceof Number number) {
            return Double.hashCode(number.doubleValue());
        }
        if (value instanceof Optional<?> optional) {
            return hash(optional.orElse(null));
        }
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().mapToInt(Equality::hash).sum();
        }
        if (value instanceof Set<?> set) {
            return set.stream().mapToInt(Equality::hash).sum();
        }
        List<?> items = sequence(value);
        return items == null
                ? Objects.hashCode(value)
                : items.stream().mapToInt(Equality::hash).reduce(1, (all, next) -> 31 * all + next);
    }

    private static @Nullable List<?> sequence(@Nullable Object value) {
        if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList();
        }
        return value instanceof List<?> list ? new ArrayList<>(list) : null;
    }
}
