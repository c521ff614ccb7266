package dev.runboard.masking;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Masks string literals in Java, Kotlin and JavaScript. Outside them, what follows "token =" is an expression. */
final class SourceLines {
    private static final String BETWEEN = " \t\n(,=:]\"'`";
    private static final int MAX_GAP = 200;

    /** A scenario's name follows its feature's, which may well be "Password". */
    private static final Pattern FEATURE =
            Pattern.compile("\\b(?:Scenario\\.\\w+|scenario)\\(\\s*+[\"'`][^\"'`]*+[\"'`],\\s*+\\z");

    private SourceLines() {}

    /**
     * Masks a literal that follows a secret's name, as in {@code withPassword("x")} or {@code password: 'x'}, and the
     * secrets inside any other.
     */
    static List<String> mask(List<String> lines, TextMasker masker) {
        var masked = new ArrayList<String>();
        String previous = "";
        for (String line : lines) {
            masked.add(mask(previous, line, masker));
            previous = line.endsWith("(") || line.endsWith(",") || line.endsWith("=") || line.endsWith(":") ? line : "";
        }
        return masked;
    }

    private static String mask(String previous, String line, TextMasker masker) {
        String code = previous + "\n" + masker.maskValues(line);
        var out = new StringBuilder();
        int copied = previous.length() + 1;
        for (int at = copied; at < code.length(); at++) {
            char c = code.charAt(at);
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
        return out.append(code, copied, code.length()).toString();
    }

    private static boolean followsSecretName(String code, int quote, SecretNames names) {
        int from = Math.max(0, quote - MAX_GAP);
        int nameEnd = quote;
        while (nameEnd > from && BETWEEN.indexOf(code.charAt(nameEnd - 1)) >= 0) {
            nameEnd--;
        }
        return names.endsAt(code, nameEnd)
                && !FEATURE.matcher(code).region(from, quote).find();
    }
}
