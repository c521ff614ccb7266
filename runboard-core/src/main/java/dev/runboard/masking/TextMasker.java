package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks text and value trees. It remembers what it has found under a secret key, to mask it elsewhere too. */
@SuppressWarnings("ReferenceEquality") // a node with nothing secret in it is returned as it is
final class TextMasker {
    static final String MASK = "•••••";

    private static final TextNode MASKED = TextNode.valueOf(MASK);
    private static final int MOST_LEARNT = 10_000;

    /** A short value or a plain word, such as "required", would blank out ordinary text if it were remembered. */
    private static final Pattern DISTINCTIVE = Pattern.compile("(?![A-Z]?[a-z ]*+$|[A-Z_]*+$).{8,4096}");

    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");

    final SecretNames names;
    private final KnownSecrets known = new KnownSecrets();
    private int learnt;

    TextMasker(SecretNames names) {
        this.names = names;
    }

    void register(String value) {
        known.add(value);
    }

    /** Rises whenever a value is remembered. */
    int learnt() {
        return learnt;
    }

    String mask(String text) {
        return Assignments.mask(Shapes.mask(known.mask(text)), names, this::learn);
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
            ArrayNode copy = JsonNodeFactory.instance.arrayNode(value.size());
            boolean changed = false;
            for (JsonNode item : value) {
                JsonNode masked = mask(item);
                changed |= masked != item;
                copy.add(masked);
            }
            return changed ? copy : value;
        }
        return value.isObject() ? maskFields(value) : value;
    }

    private JsonNode maskFields(JsonNode object) {
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        boolean changed = false;
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            // Jackson writes half a surrogate pair in a key but refuses to read it back; encoding replaces it.
            String key = new String(mask(field.getKey()).getBytes(UTF_8), UTF_8);
            JsonNode masked = names.isSecret(field.getKey()) ? hide(field.getValue()) : mask(field.getValue());
            changed |= masked != field.getValue() || !key.equals(field.getKey());
            // Two masked keys must not overwrite one another.
            copy.set(copy.has(key) ? key + " " + copy.size() : key, masked);
        }
        return changed ? copy : object;
    }

    /** Hides a value whose name says that it is secret. That it is absent, true or false gives nothing away. */
    JsonNode hide(JsonNode value) {
        if (value.isNull() || value.isBoolean() || value.equals(MASKED)) {
            return value;
        }
        if (value.isTextual()) {
            learn(value.textValue());
        }
        return MASKED;
    }

    /**
     * Masks the string that follows a secret's name in a line of code, as in {@code withPassword("x")} or {@code
     * put("password", "x")}.
     */
    String maskCode(String line) {
        Cuts cuts = new Cuts(line);
        for (Matcher literal = LITERAL.matcher(line); literal.find(); ) {
            int nameEnd = literal.start();
            while (nameEnd > 0 && " (,=\"".indexOf(line.charAt(nameEnd - 1)) >= 0) {
                nameEnd--;
            }
            if (names.endsAt(line, nameEnd)) {
                learn(literal.group(1));
                cuts.mask(literal.start(1), literal.end(1));
            }
        }
        // Not by assignment: in code, what follows "token =" is an expression.
        return Shapes.mask(known.mask(cuts.result()));
    }

    private void learn(String value) {
        if (learnt < MOST_LEARNT
                && !value.contains(MASK)
                && DISTINCTIVE.matcher(value).matches()
                && known.add(value)) {
            learnt++;
        }
    }
}
