package dev.runboard.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the passwords of a JDBC URL, and keeps them out of messages. */
public final class Passwords {
    private static final Pattern IN_URL = Pattern.compile("(?i)password=([^&\\s]+)|//[^/:@\\s]*:([^\\s?]+)@");

    private Passwords() {}

    /** Each as it is written, and as it is meant. */
    public static List<String> of(String url, @Nullable String given) {
        List<String> all = new ArrayList<>();
        if (given != null) {
            all.add(given);
        }
        for (Matcher found = IN_URL.matcher(url); found.find(); ) {
            String written = requireNonNullElse(found.group(1), found.group(2));
            all.add(written);
            try {
                all.add(URLDecoder.decode(written, UTF_8));
            } catch (IllegalArgumentException e) {
                // Then it means nothing else.
            }
        }
        return all.stream().distinct().toList();
    }

    /** A pool or driver may quote its URL, which is the host's and may hold a password that we were never told. */
    static String hide(String message, List<String> known) {
        String hidden = message;
        for (String secret :
                Stream.concat(known.stream(), of(message, null).stream()).toList()) {
            hidden = hidden.replace(secret, "***");
        }
        return hidden;
    }
}
