package dev.runboard.formats.exports;

import dev.runboard.model.Ansi;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Writes XML that parses whatever the text holds, which StAX writers do not promise. */
final class XmlWriter {
    private static final int CONTROL_PICTURES = 0x2400;
    private static final char REPLACEMENT = 0xFFFD;

    private final Writer out;
    private final StringBuilder pending = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    private final Deque<String> open = new ArrayDeque<>();
    private boolean inTag;
    private boolean afterText;

    XmlWriter(Writer out) {
        this.out = out;
    }

    void start(String element) {
        closeTag();
        newLine();
        pending.append('<').append(element);
        open.push(element);
        inTag = true;
    }

    /** A missing value writes nothing. */
    void attribute(String name, @Nullable Object value) {
        if (value != null) {
            pending.append(' ').append(name).append("=\"");
            escape(value.toString(), true);
            pending.append('"');
        }
    }

    void text(String text) {
        closeTag();
        escape(text, false);
        afterText = true;
    }

    void end() throws IOException {
        String element = open.pop();
        if (inTag) {
            pending.append("/>");
        } else {
            if (!afterText) {
                newLine();
            }
            pending.append("</").append(element).append('>');
        }
        inTag = false;
        afterText = false;
        out.append(pending);
        pending.setLength(0);
        if (open.isEmpty()) {
            out.append('\n').flush();
        }
    }

    private void closeTag() {
        if (inTag) {
            pending.append('>');
            inTag = false;
        }
    }

    private void newLine() {
        pending.append('\n').append("  ".repeat(open.size()));
    }

    /** Colours are dropped. A control character, which XML cannot hold even escaped, becomes its picture. */
    private void escape(String coloured, boolean inAttribute) {
        String text = Ansi.strip(coloured);
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (c) {
                case '<' -> pending.append("&lt;");
                case '>' -> pending.append("&gt;");
                case '&' -> pending.append("&amp;");
                case '\r' -> pending.append("&#13;");
                case '"' -> pending.append(inAttribute ? "&quot;" : "\"");
                case '\n' -> pending.append(inAttribute ? "&#10;" : "\n");
                case '\t' -> pending.append(inAttribute ? "&#9;" : "\t");
                case 0xFFFE, 0xFFFF -> pending.append(REPLACEMENT);
                default -> {
                    boolean halfAPair = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
                    pending.appendCodePoint(halfAPair ? REPLACEMENT : c < ' ' ? CONTROL_PICTURES + c : c);
                }
            }
        }
    }
}
