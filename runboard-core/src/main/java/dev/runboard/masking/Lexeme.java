package dev.runboard.masking;

import java.util.regex.Pattern;

/**
 * A piece of source text.
 *
 * @param start of a literal, after its opening quote
 * @param end of a literal, before its closing quote
 * @param firstInLine whether no code stands before it on its line
 */
record Lexeme(Kind kind, String text, int start, int end, boolean firstInLine) {
    private static final Pattern REST_OF_LINE = Pattern.compile("\\S.*");

    enum Kind {
        WORD,
        /** Of four digits or more, as a PIN is. */
        NUMBER,
        SIGN,
        LITERAL,
        COMMENT
    }

    boolean is(String code) {
        return kind != Kind.LITERAL && text.equals(code);
    }

    boolean isOneOf(String signs) {
        return kind == Kind.SIGN && signs.contains(text);
    }

    /** A literal's value, as far as indentation and the escapes of single characters go. */
    String value() {
        String body = text.contains("\n") ? text.stripIndent().strip() : text;
        return body.contains("\\")
                ? body.replaceAll("(?<!\\\\)\\\\n", "\n").replaceAll("\\\\([\\\\\"'`$])", "$1")
                : body;
    }

    /** The mask, on as many lines as the piece has. */
    String hidden() {
        return REST_OF_LINE.matcher(text).replaceAll(Masking.MASK);
    }
}
