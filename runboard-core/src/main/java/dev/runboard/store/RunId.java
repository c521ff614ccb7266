package dev.runboard.store;

import java.util.regex.Pattern;

/** Ids become file names and path segments, so they are plain. */
public final class RunId {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    private RunId() {}

    public static boolean isValid(String id) {
        return PLAIN.matcher(id).matches();
    }

    public static String require(String id) {
        if (!isValid(id)) {
            throw new IllegalArgumentException("Not a run id: " + id);
        }
        return id;
    }
}
