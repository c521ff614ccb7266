package dev.runboard.masking;

import dev.runboard.masking.Lexeme.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Tells words, signs, string literals and comments apart in Java, Kotlin and JavaScript. It takes any text. */
final class Lexer {
    private static final int SHORTEST_PIN = 4;
    private static final String TEXT_BLOCK = "\"\"\"";
    private static final Set<String> BEFORE_REGEX = Set.of("(", ",", "=", ":", "[", "!", "&", "|", "?", ">", "return");

    private final String code;
    private final boolean kotlin;
    private final boolean script;
    private final List<Lexeme> found = new ArrayList<>();
    private String previous = "";
    private boolean firstInLine = true;

    private Lexer(String file, String code) {
        this.code = code;
        this.kotlin = file.endsWith(".kt");
        this.script = file.endsWith("js");
    }

    static List<Lexeme> read(String file, String code) {
        Lexer lexer = new Lexer(file, code);
        int at = 0;
        while (at < code.length()) {
            at = lexer.readAt(at);
        }
        return lexer.found;
    }

    /** The code with each literal, number and comment as {@code edit} gives it. */
    static String rewrite(String code, List<Lexeme> pieces, Function<Lexeme, String> edit) {
        var out = new StringBuilder(code.length());
        int copied = 0;
        for (Lexeme piece : pieces) {
            if (piece.kind() != Kind.WORD && piece.kind() != Kind.SIGN) {
                out.append(code, copied, piece.start()).append(edit.apply(piece));
                copied = piece.end();
            }
        }
        return out.append(code, copied, code.length()).toString();
    }

    private int readAt(int at) {
        char c = code.charAt(at);
        if (Character.isWhitespace(c)) {
            firstInLine |= c == '\n';
            return at + 1;
        }
        if (code.startsWith("//", at)) {
            return add(Kind.COMMENT, at, find("\n", at));
        }
        if (code.startsWith("/*", at)) {
            return add(Kind.COMMENT, at, Math.min(code.length(), find("*/", at + 2) + 2));
        }
        if (c == '`' && kotlin) {
            return add(Kind.WORD, at, Math.min(find("\n", at), find("`", at + 1) + 1));
        }
        if (c == '"' || c == '\'' || c == '`' || (c == '/' && script && BEFORE_REGEX.contains(previous))) {
            String quote = !script && code.startsWith(TEXT_BLOCK, at) ? TEXT_BLOCK : String.valueOf(c);
            int start = at + quote.length();
            return add(Kind.LITERAL, start, endOfLiteral(start, quote), quote);
        }
        int end = at;
        while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
            end++;
        }
        if (end == at) {
            return add(Kind.SIGN, at, at + 1);
        }
        return add(Character.isDigit(c) && end - at >= SHORTEST_PIN ? Kind.NUMBER : Kind.WORD, at, end);
    }

    private int endOfLiteral(int start, String quote) {
        boolean multiline = quote.equals("`") || quote.equals(TEXT_BLOCK);
        boolean interpolates = quote.equals("`") || (kotlin && !quote.equals("'"));
        int braces = 0;
        for (int at = start; at < code.length(); at++) {
            char c = code.charAt(at);
            if ((c == '\n' && !multiline) || (braces == 0 && code.startsWith(quote, at))) {
                return at;
            } else if (c == '\\' && !(kotlin && multiline)) {
                at++;
            } else if (c == '{' && (braces > 0 || (interpolates && code.charAt(at - 1) == '$'))) {
                braces++;
            } else if (c == '}' && braces > 0) {
                braces--;
            }
        }
        return code.length();
    }

    private int find(String text, int from) {
        int at = code.indexOf(text, from);
        return at < 0 ? code.length() : at;
    }

    private int add(Kind kind, int start, int end, String closingQuote) {
        return add(kind, start, end) + (code.startsWith(closingQuote, end) ? closingQuote.length() : 0);
    }

    private int add(Kind kind, int start, int end) {
        Lexeme piece = new Lexeme(kind, code.substring(start, end), start, end, firstInLine);
        found.add(piece);
        if (kind != Kind.COMMENT) {
            previous = kind == Kind.LITERAL ? "" : piece.text();
            firstInLine = false;
        }
        return end;
    }
}
