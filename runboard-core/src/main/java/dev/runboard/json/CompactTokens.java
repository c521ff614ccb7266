package dev.runboard.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Reads JSON that is spelt as {@link EventWriter} spells it, and throws {@link OtherForm} at anything else: a space, a
 * repeated key, a fraction, a rare escape. So the bytes hold nothing that the values read from them do not.
 */
final class CompactTokens {
    /** Not a fault: it only says that the mapper must read this. */
    static final class OtherForm extends Exception {
        private static final long serialVersionUID = 1;

        OtherForm() {
            super(null, null, false, false);
        }
    }

    private static final int MOST_LEVELS = 20;
    private static final int MOST_DIGITS = 18;
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);
    private static final byte[] NULL = "null".getBytes(UTF_8);
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final byte[] bytes;
    private final int end;
    private int at;

    CompactTokens(byte[] bytes, int from, int end) {
        this.bytes = bytes;
        this.end = end;
        at = from;
    }

    int position() {
        return at;
    }

    private int peek() {
        return at < end ? bytes[at] : 0;
    }

    boolean skip(char mark) {
        if (peek() != mark) {
            return false;
        }
        at++;
        return true;
    }

    boolean skip(byte[] word) {
        if (word.length > end - at) {
            return false;
        }
        for (int i = 0; i < word.length; i++) {
            if (bytes[at + i] != word[i]) {
                return false;
            }
        }
        at += word.length;
        return true;
    }

    void expect(char mark) throws OtherForm {
        require(skip(mark));
    }

    void expect(byte[] word) throws OtherForm {
        require(skip(word));
    }

    static void require(boolean holds) throws OtherForm {
        if (!holds) {
            throw new OtherForm();
        }
    }

    /** Which of these words stands in quotes. */
    int choice(byte[][] words) throws OtherForm {
        expect('"');
        int length = plainUpTo() - at;
        for (int i = 0; i < words.length; i++) {
            if (words[i].length == length && skip(words[i])) {
                expect('"');
                return i;
            }
        }
        throw new OtherForm();
    }

    boolean flag() throws OtherForm {
        if (skip(FALSE)) {
            return false;
        }
        expect(TRUE);
        return true;
    }

    long number() throws OtherForm {
        boolean negative = skip('-');
        int start = at;
        int next = start;
        long number = 0;
        for (; next < end && bytes[next] >= '0' && bytes[next] <= '9'; next++) {
            number = number * 10 + (bytes[next] - '0');
        }
        int digits = next - start;
        require(digits > 0 && digits <= MOST_DIGITS && (bytes[start] != '0' || (digits == 1 && !negative)));
        at = next;
        return negative ? -number : number;
    }

    String text() throws OtherForm {
        expect('"');
        int start = at;
        at = plainUpTo();
        return skip('"') ? new String(bytes, start, at - 1 - start, ISO_8859_1) : decodedFrom(start);
    }

    /** The very string that is likely, if it stands here, so that whoever compares or hashes it has no work. */
    String text(String likely) throws OtherForm {
        int length = likely.length();
        boolean same = length + 2 <= end - at && bytes[at] == '"' && bytes[at + 1 + length] == '"';
        for (int i = 0; same && i < length; i++) {
            byte b = bytes[at + 1 + i];
            same = b == likely.charAt(i) && isPlain(b);
        }
        if (!same) {
            return text();
        }
        at += length + 2;
        return likely;
    }

    private static boolean isPlain(byte b) {
        return b >= ' ' && b != '"' && b != '\\';
    }

    /** Where printable ASCII ends, or a quote or an escape stands. */
    private int plainUpTo() {
        for (int next = at; next < end; next++) {
            if (!isPlain(bytes[next])) {
                return next;
            }
        }
        return end;
    }

    private String decodedFrom(int start) throws OtherForm {
        while (at < end && bytes[at] != '"') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        expect('"');
        byte[] plain = new byte[at - 1 - start];
        int length = 0;
        for (int next = start; next < at - 1; next++) {
            int b = bytes[next] & 0xFF;
            // The writer escapes control characters, and those that take four bytes.
            require(b >= ' ' && b < 0xF0);
            plain[length++] = (byte) (b == '\\' ? unescaped(bytes[++next]) : b);
        }
        String text = new String(plain, 0, length, UTF_8);
        // Bytes that are no UTF-8 were replaced.
        require(text.indexOf('\uFFFD') < 0);
        return text;
    }

    private static char unescaped(byte letter) throws OtherForm {
        return switch (letter) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case '"' -> '"';
            case '\\' -> '\\';
            default -> throw new OtherForm();
        };
    }

    JsonNode tree(int level) throws OtherForm {
        require(level < MOST_LEVELS);
        return switch (peek()) {
            case '"' -> NODES.textNode(text());
            case '{' -> object(level);
            case '[' -> array(level);
            case 't', 'f' -> NODES.booleanNode(flag());
            case 'n' -> {
                expect(NULL);
                yield NODES.nullNode();
            }
            default -> {
                long number = number();
                yield number == (int) number ? NODES.numberNode((int) number) : NODES.numberNode(number);
            }
        };
    }

    private JsonNode object(int level) throws OtherForm {
        ObjectNode object = NODES.objectNode();
        for (boolean more = opens('{', '}'); more; more = goesOn('}')) {
            String key = text();
            expect(':');
            require(object.replace(key, tree(level + 1)) == null);
        }
        return object;
    }

    private JsonNode array(int level) throws OtherForm {
        ArrayNode array = NODES.arrayNode();
        for (boolean more = opens('[', ']'); more; more = goesOn(']')) {
            array.add(tree(level + 1));
        }
        return array;
    }

    /** Whether a first item follows. */
    boolean opens(char opening, char closing) throws OtherForm {
        expect(opening);
        return !skip(closing);
    }

    /** Whether another item follows. */
    boolean goesOn(char closing) throws OtherForm {
        if (skip(closing)) {
            return false;
        }
        expect(',');
        return true;
    }
}
