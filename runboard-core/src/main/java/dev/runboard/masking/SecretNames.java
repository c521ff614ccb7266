package dev.runboard.masking;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Decides from a key or label whether its value is a secret. */
final class SecretNames {
    private static final List<String> ENDINGS = List.of(
            "password",
            "passwords",
            "passwd",
            "passphrase",
            "passwordhash",
            "pwd",
            "secret",
            "secrets",
            "token",
            "apikey",
            "accesskey",
            "secretkey",
            "privatekey",
            "signingkey",
            "authorization",
            "credential",
            "credentials",
            "cookie",
            "cookies",
            "sessionid",
            "cvv");

    private final String[] endings;

    /** Every key of every value is looked up, and its last letter rules out most endings. */
    private final char[] lastLetters;

    SecretNames(List<String> more) {
        endings = Stream.concat(
                        ENDINGS.stream(),
                        more.stream().map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "")))
                .filter(name -> !name.isEmpty())
                .toArray(String[]::new);
        lastLetters = new char[endings.length];
        for (int i = 0; i < endings.length; i++) {
            lastLetters[i] = endings[i].charAt(endings[i].length() - 1);
        }
    }

    /** Only the ending counts: "accessToken" and "X-Api-Key" are secrets, "tokenCount" is not. */
    boolean isSecret(String name) {
        return endsAt(name, name.length());
    }

    /** Whether the text before {@code end} ends in a secret's name, in any case and with any word separators. */
    boolean endsAt(String text, int end) {
        int last = end;
        while (last > 0 && end - last < 2 && Character.isDigit(text.charAt(last - 1))) {
            last--;
        }
        return endsExactlyAt(text, end) || (last < end && endsExactlyAt(text, last));
    }

    private boolean endsExactlyAt(String text, int end) {
        if (end == 0) {
            return false;
        }
        char letter = Character.toLowerCase(text.charAt(end - 1));
        for (int i = 0; i < endings.length; i++) {
            if (lastLetters[i] == letter && matches(text, end, endings[i])) {
                return true;
            }
        }
        return false;
    }

    private static boolean matches(String text, int end, String ending) {
        int at = end - 1;
        for (int wanted = ending.length() - 1; wanted >= 0; wanted--, at--) {
            if (at > 0 && at < end - 1 && "_-. ".indexOf(text.charAt(at)) >= 0) {
                at--;
            }
            if (at < 0 || Character.toLowerCase(text.charAt(at)) != ending.charAt(wanted)) {
                return false;
            }
        }
        return true;
    }
}
