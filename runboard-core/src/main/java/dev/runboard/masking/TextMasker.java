package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.net.URLEncoder;
import java.util.Map;
import java.util.regex.Pattern;

/** Masks text and value trees. It remembers what it has found under a secret key, to mask it elsewhere too. */
@SuppressWarnings("ReferenceEquality") // a node with nothing secret in it is returned as it is
final class TextMasker {
    static final String MASK = Masking.MASK;

    private static final TextNode MASKED = TextNode.valueOf(MASK);
    private static final int MOST_LEARNT = 10_000;

    /** A short value or a plain word, such as "required", would blank out ordinary text if it were remembered. */
    private static final Pattern DISTINCTIVE = Pattern.compile("(?![A-Z]?[a-z ]*+$|[A-Z_]*+$).{8,4096}");

    /** A date under "nextPageToken" is still a date everywhere else. */
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[T ][\\d:.+Z-]++)?");

    final SecretNames names;
    private final KnownSecrets known = new KnownSecrets();
    private final RecentTexts harmless = new RecentTexts();
    private int learnt;

    TextMasker(SecretNames names) {
        this.names = names;
    }

    /** Also as a form encodes it, and as JavaScript's {@code encodeURIComponent} does. */
    void register(String value) {
        if (value.isBlank()) {
            return;
        }
        harmless.clear();
        known.add(value);
        String inForm = URLEncoder.encode(value, UTF_8);
        String inPath = inForm.replace("+", "%20");
        known.add(inForm);
        known.add(inPath);
        known.add(inPath.replace("%21", "!")
                .replace("%27", "'")
                .replace("%28", "(")
                .replace("%29", ")")
                .replace("%7E", "~"));
    }

    /** Rises whenever a value is remembered. */
    int learnt() {
        return learnt;
    }

    String mask(String text) {
        if (harmless.contains(text)) {
            return text;
        }
        int before = learnt;
        String masked = Assignments.mask(maskValues(text), names, this::learn);
        if (learnt == before && masked.equals(text)) {
            harmless.add(text);
        }
        return masked;
    }

    /** All but assignments, which mean something else in code. */
    String maskValues(String text) {
        return Elements.mask(Shapes.mask(known.mask(text)), names, this::learn);
    }

    /** Returns the same node if nothing in it is secret. */
    JsonNode mask(JsonNode value) {
        if (value.isTextual()) {
            String masked = mask(value.textValue());
            return masked.equals(value.textValue()) ? value : TextNode.valueOf(masked);
        }
        if (value.isNumber()) {
            return !known.isEmpty() && known.contains(value.asText()) ? MASKED : value;
        }
        if (value.isArray()) {
            return maskItems(value);
        }
        return value.isObject() ? maskFields(value) : value;
    }

    private JsonNode maskItems(JsonNode array) {
        ArrayNode copy = null;
        for (int i = 0; i < array.size(); i++) {
            JsonNode masked = mask(array.get(i));
            if (masked != array.get(i)) {
                copy = copy == null ? JsonNodeFactory.instance.arrayNode().addAll((ArrayNode) array) : copy;
                copy.set(i, masked);
            }
        }
        return copy == null ? array : copy;
    }

    private JsonNode maskFields(JsonNode object) {
        ObjectNode copy = null;
        int same = 0;
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String key = readable(mask(field.getKey()));
            JsonNode masked =
                    names.isSecretIn(object, field.getKey()) ? hide(field.getValue()) : mask(field.getValue());
            if (copy == null && masked == field.getValue() && key.equals(field.getKey())) {
                same++;
            } else {
                copy = copy == null ? firstFields(object, same) : copy;
                // Two masked keys must not overwrite one another.
                copy.set(copy.has(key) ? key + " " + copy.size() : key, masked);
            }
        }
        return copy == null ? object : copy;
    }

    /** Jackson writes half a surrogate pair in a key but refuses to read it back; encoding replaces it. */
    private static String readable(String key) {
        for (int at = 0; at < key.length(); at++) {
            if (Character.isSurrogate(key.charAt(at))) {
                return new String(key.getBytes(UTF_8), UTF_8);
            }
        }
        return key;
    }

    private static ObjectNode firstFields(JsonNode object, int count) {
        ObjectNode first = JsonNodeFactory.instance.objectNode();
        object.properties().stream().limit(count).forEach(field -> first.set(field.getKey(), field.getValue()));
        return first;
    }

    /** Hides a value whose name says that it is secret. That it is absent, true or false gives nothing away. */
    JsonNode hide(JsonNode value) {
        if (value.isNull() || value.isBoolean() || value.equals(MASKED)) {
            return value;
        }
        learnAll(value);
        return MASKED;
    }

    private void learnAll(JsonNode value) {
        if (value.isTextual()) {
            learn(value.textValue());
        } else if (value.isArray()) {
            value.forEach(this::learnAll);
        }
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            if (!SecretNames.isDescriptive(field.getKey())) {
                learnAll(field.getValue());
            }
        }
    }

    void learn(String value) {
        if (learnt < MOST_LEARNT
                && !value.contains(MASK)
                && DISTINCTIVE.matcher(value).matches()
                && !DATE.matcher(value).matches()
                && known.add(value)) {
            learnt++;
            harmless.clear();
        }
    }
}
