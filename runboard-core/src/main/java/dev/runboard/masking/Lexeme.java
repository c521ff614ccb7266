package dev.runboard.masking;

/**
 * A piece of source text.
 *
 * @param start of a literal, after its opening quote
 * @param end of a literal, before its closing quote
 * @param firstInLine whether no code stands before it on its line
 */
record Lexeme(Kind kind, String text, int start, int end, boolean firstInLine) {
    enum Kind {
        WORD,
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
        return text.replaceAll("(?m)\\S.*", Masking.MASK);
    }
}
