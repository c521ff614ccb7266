package dev.runboard.masking;

import dev.runboard.model.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks string literals in Java, Kotlin and JavaScript. Outside them, what follows "token =" is an expression. */
final class SourceLines {
    private static final String BETWEEN = " \t\n(,=:]\"'`";
    private static final int MAX_GAP = 200;

    /** A scenario's name follows its feature's, which may well be "Password". */
    private static final Pattern FEATURE =
            Pattern.compile("\\b(?:Scenario\\.\\w+|scenario)\\(\\s*+[\"'`][^\"'`]*+[\"'`],\\s*+\\z");

    /** What leads from a field's name to its value, as in {@code getByLabel("Password").fill("x")}. */
    private static final Pattern ENTERING =
            Pattern.compile("\\)++\\.(?:(?:fill|type|sendKeys|setValue|isEqualTo|equals|toBe)\\(|value = )\\z");

    private static final int LONGEST_ENTERING = 16;

    private static final Pattern CODE = Pattern.compile("[;(\"'`]");

    private SourceLines() {}

    /**
     * Masks a literal that follows a secret's name, as in {@code withPassword("x")} or {@code password: 'x'}, and the
     * secrets inside any other.
     */
    private static List<String> mask(List<String> lines, TextMasker masker) {
        var masked = new ArrayList<String>();
        String previous = "";
        for (String line : lines) {
            masked.add(mask(previous, line, masker));
            previous = line.endsWith("(") || line.endsWith(",") || line.endsWith("=") || line.endsWith(":") ? line : "";
        }
        return masked;
    }

    /**
     * An excerpt may begin inside a text block. Its publisher saw the whole file, but only the built-in names, so a line
     * with no sign of code is masked as text where it holds one of the application's own.
     */
    static List<String> maskExcerpt(List<String> lines, TextMasker masker) {
        return mask(lines, masker).stream()
                .map(line -> CODE.matcher(line).find()
                                || !Assignments.mask(line, SecretNames.BUILT_IN, value -> {})
                                        .equals(line)
                        ? line
                        : masker.mask(line))
                .toList();
    }

    /** A whole file also shows what single lines do not: text blocks and comments. */
    static SourceFile mask(SourceFile source, TextMasker masker) {
        String code = String.join("\n", source.lines());
        String masked = Lexer.rewrite(code, Lexer.read(source.file(), code), piece -> mask(piece, code, masker));
        return new SourceFile(
                masker.mask(source.file()),
                source.module() == null ? null : masker.mask(source.module()),
                source.lines().isEmpty() ? List.of() : mask(List.of(masked.split("\n", -1)), masker),
                source.omitted(),
                source.draft(),
                source.stale(),
                source.link() == null ? null : masker.mask(source.link()),
                source.noLink() == null ? null : masker.mask(source.noLink()));
    }

    static String mask(Lexeme piece, String code, TextMasker masker) {
        String text = piece.text();
        boolean literal = piece.kind() == Lexeme.Kind.LITERAL;
        if (literal && !text.contains("\n") && !text.contains("\\")) {
            return text;
        }
        String masked = masker.mask(text);
        String value = new Lexeme(piece.kind(), masked, 0, 0, false).value();
        boolean secret = literal
                && (followsSecretName(code, piece.start() - 1, masker.names)
                        || !masker.maskValues(value).equals(value));
        return secret || breaksIn(masked) != breaksIn(text) ? piece.hidden() : masked;
    }

    private static long breaksIn(String text) {
        return text.chars().filter(c -> c == '\n').count();
    }

    private static String mask(String previous, String line, TextMasker masker) {
        String code = previous + "\n" + masker.maskValues(line);
        var out = new StringBuilder();
        int copied = previous.length() + 1;
        int comment = -1;
        for (int at = copied; at < code.length(); at++) {
            char c = code.charAt(at);
            if (comment < 0 && code.startsWith("//", at)) {
                comment = out.length() + at - copied;
            }
            boolean apostrophe = c == '\'' && Character.isLetterOrDigit(code.charAt(at - 1));
            if ("\"'`".indexOf(c) >= 0 && !apostrophe) {
                int end = Extents.ofQuoted(code, at + 1, String.valueOf(c));
                String literal = code.substring(at + 1, end);
                boolean secret = !literal.isEmpty() && followsSecretName(code, at, masker.names);
                if (secret) {
                    masker.learn(literal);
                }
                out.append(code, copied, at + 1).append(secret ? TextMasker.MASK : masker.mask(literal));
                copied = end;
                at = end;
            }
        }
        out.append(code, copied, code.length());
        return comment < 0 ? out.toString() : out.substring(0, comment) + masker.mask(out.substring(comment));
    }

    private static boolean followsSecretName(String code, int quote, SecretNames names) {
        int from = Math.max(0, quote - MAX_GAP);
        int nameEnd = quote;
        if (quote > 0 && "( ".indexOf(code.charAt(quote - 1)) >= 0) {
            Matcher entering = ENTERING.matcher(code).region(Math.max(0, quote - LONGEST_ENTERING), quote);
            nameEnd = entering.find() ? entering.start() : quote;
        }
        while (nameEnd > from && BETWEEN.indexOf(code.charAt(nameEnd - 1)) >= 0) {
            nameEnd--;
        }
        return names.endsAt(code, nameEnd)
                && !FEATURE.matcher(code).region(from, quote).find();
    }
}
