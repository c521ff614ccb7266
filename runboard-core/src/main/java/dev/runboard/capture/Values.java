package dev.runboard.capture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.net.http.HttpResponse;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Captures a value as a size-capped JSON tree. It calls no getter, loads and consumes nothing, and never throws. */
public final class Values {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final int MAX_DEPTH = 10;
    private static final int MAX_ITEMS = 100;
    private static final int MAX_KEY = 200;
    private static final int MAX_SIZE = 32_000;
    private static final int NODE_SIZE = 16;

    private final Set<Object> ancestors = Collections.newSetFromMap(new IdentityHashMap<>(4));
    private int room;

    private Values(int room) {
        this.room = room;
    }

    public static JsonNode capture(@Nullable Object value) {
        return capture(value, MAX_SIZE);
    }

    /** Keeps roughly {@code size} characters of it. */
    public static JsonNode capture(@Nullable Object value, int size) {
        return new Values(size).node(value);
    }

    private JsonNode node(@Nullable Object given) {
        room -= NODE_SIZE;
        if (given == null) {
            return NODES.nullNode();
        }
        try {
            Object value = Laziness.unproxied(given);
            JsonNode scalar = Scalars.capture(value);
            if (scalar != null) {
                return scalar.isTextual() ? text(scalar.textValue()) : scalar;
            }
            if (Infrastructure.includes(value)) {
                return described(value, "");
            }
            if (ancestors.size() >= MAX_DEPTH) {
                return described(value, ", too deep to show");
            }
            if (!ancestors.add(value)) {
                return described(value, ", shown above");
            }
            try {
                return composite(value);
            } finally {
                ancestors.remove(value);
            }
        } catch (Throwable unreadable) {
            return described(given, ", not readable");
        }
    }

    private JsonNode composite(Object value) throws IOException {
        if (value instanceof Optional<?> optional) {
            return node(optional.orElse(null));
        } else if (value instanceof OptionalInt optional) {
            return node(optional.isPresent() ? optional.getAsInt() : null);
        } else if (value instanceof OptionalLong optional) {
            return node(optional.isPresent() ? optional.getAsLong() : null);
        } else if (value instanceof OptionalDouble optional) {
            return node(optional.isPresent() ? optional.getAsDouble() : null);
        } else if (value instanceof AtomicReference<?> reference) {
            return node(reference.get());
        } else if (value instanceof JsonNode json) {
            return json(json);
        } else if (value instanceof Throwable thrown) {
            return text(Failures.headline(thrown));
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            return array(
                    IntStream.range(0, length)
                            .mapToObj(i -> Array.get(value, i))
                            .iterator(),
                    length);
        } else if (value instanceof Collection<?> items) {
            return Laziness.isInMemory(items)
                    ? array(items.iterator(), items.size())
                    : described(value, ", not loaded");
        } else if (value instanceof Map<?, ?> map) {
            return Laziness.isInMemory(map) ? object(map.entrySet()) : described(value, ", not loaded");
        } else if (value instanceof Map.Entry<?, ?> entry && Fields.isJdk(value.getClass())) {
            return object(List.of(entry));
        } else if (isFromHttpClient(value) && value instanceof HttpResponse<?> response) {
            return response(response);
        }
        Map<String, @Nullable Object> fields = Proxy.isProxyClass(value.getClass()) ? Map.of() : Fields.of(value);
        if (fields.isEmpty()) {
            return described(value, "");
        }
        // Under its type's name, masking treats it as any other secret.
        String secretType = Fields.secretType(value, fields.size());
        JsonNode object = object(fields.entrySet());
        return secretType == null ? object : NODES.objectNode().set(secretType, object);
    }

    /** Asked first, since a trimmed runtime may lack the module. */
    private static boolean isFromHttpClient(Object value) {
        return "java.net.http".equals(value.getClass().getModule().getName());
    }

    private JsonNode response(HttpResponse<?> response) {
        ObjectNode object = NODES.objectNode().put("status", response.statusCode());
        object.set("uri", node(response.uri()));
        return object.set("body", node(response.body()));
    }

    private JsonNode json(JsonNode json) {
        if (json.isObject()) {
            return object(json.properties());
        }
        if (json.isArray()) {
            return array(json.iterator(), json.size());
        }
        if (json.isNull() || json.isBoolean()) {
            return json;
        }
        return node(json.isNumber() ? json.numberValue() : json.asText());
    }

    private JsonNode array(Iterator<?> items, int size) {
        ArrayNode array = NODES.arrayNode();
        while (items.hasNext()) {
            if (isFull(array)) {
                return array.add("… (" + (size - array.size()) + " more items)");
            }
            array.add(node(items.next()));
        }
        return array;
    }

    private JsonNode object(Collection<? extends Map.Entry<?, ?>> entries) {
        ObjectNode object = NODES.objectNode();
        for (Map.Entry<?, ?> entry : entries) {
            if (isFull(object)) {
                return object.put("…", "(" + (entries.size() - object.size()) + " more entries)");
            }
            JsonNode key = node(entry.getKey());
            String name = Text.cut(key.isTextual() ? key.textValue() : Rendering.of(key), MAX_KEY);
            object.set(object.has(name) ? name + " #" + object.size() : name, node(entry.getValue()));
        }
        return object;
    }

    private boolean isFull(JsonNode container) {
        return container.size() >= MAX_ITEMS || room <= 0;
    }

    private JsonNode text(String text) {
        String kept = Text.cut(text, Math.min(Text.LIMIT, Math.max(room, MAX_KEY)));
        room -= kept.length();
        return NODES.textNode(kept);
    }

    private static JsonNode described(Object value, String remark) {
        String name = value.getClass().getName();
        return NODES.textNode("(" + name.substring(name.lastIndexOf('.') + 1) + remark + ")");
    }
}
