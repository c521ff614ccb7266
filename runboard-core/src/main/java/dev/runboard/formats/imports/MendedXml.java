package dev.runboard.formats.imports;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * XML text without the two faults that tools and people often leave in it: control characters, which Node's test runner
 * writes raw and Mocha as references, and blank lines before the declaration. A control character becomes its picture.
 */
final class MendedXml extends Reader {
    private static final int CONTROL_PICTURES = 0x2400;
    private static final int LONGEST_REFERENCE = "&#x001B;".length();
    private static final Pattern LOW_REFERENCE = Pattern.compile("&#(?:x0{0,2}([01]?\\p{XDigit})|0{0,2}([0-3]?\\d));");
    private static final Pattern LATE_DECLARATION = Pattern.compile("\\s+<\\?(x)ml\\s");

    private final Reader source;
    private final char[] buffer = new char[1 << 12];
    private int next;
    private int end;
    private boolean begun;
    private boolean drained;

    MendedXml(Reader source) {
        this.source = source;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (!drained && end - next < LONGEST_REFERENCE) {
            fill();
        }
        if (next == end) {
            return -1;
        }
        // A reference that begins before this point is whole in the buffer.
        int safe = drained ? end : end - LONGEST_REFERENCE + 1;
        int count = 0;
        while (count < length && next < safe) {
            char c = buffer[next++];
            boolean isReference = c == '&' && next < end && buffer[next] == '#';
            into[offset + count++] = isReference ? mendReference() : isForbidden(c) ? (char) (CONTROL_PICTURES + c) : c;
        }
        return count;
    }

    private static boolean isForbidden(int c) {
        return c < ' ' && c != '\n' && c != '\r' && c != '\t';
    }

    private char mendReference() {
        Matcher low = LOW_REFERENCE.matcher(CharBuffer.wrap(buffer, next - 1, end - next + 1));
        if (!low.lookingAt()) {
            return '&';
        }
        int c = low.group(1) != null ? Integer.parseInt(low.group(1), 16) : Integer.parseInt(low.group(2));
        if (!isForbidden(c)) {
            return '&';
        }
        next += low.end() - 1;
        return (char) (CONTROL_PICTURES + c);
    }

    private void fill() throws IOException {
        System.arraycopy(buffer, next, buffer, 0, end - next);
        end -= next;
        next = 0;
        while (!drained && end < buffer.length) {
            int read = source.read(buffer, end, buffer.length - end);
            drained = read < 0;
            end += Math.max(0, read);
        }
        if (!begun) {
            begun = true;
            Matcher late = LATE_DECLARATION.matcher(CharBuffer.wrap(buffer, 0, end));
            if (late.lookingAt()) {
                // Under any other name it is an instruction that the parser skips, and every position stays true.
                buffer[late.start(1)] = '_';
            }
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
