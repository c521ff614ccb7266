package dev.runboard.model;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The build of an application that is running.
 *
 * @param commit what it was built from, in full or abbreviated
 */
public record Release(@Nullable String version, @Nullable String commit) {
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{7,64}");

    /** Whether this is the version or the commit. Either commit may be abbreviated. */
    public boolean is(String expected) {
        String one = expected.toLowerCase(Locale.ROOT);
        String other = commit == null ? "" : commit.toLowerCase(Locale.ROOT);
        return expected.equals(version)
                || (COMMIT.matcher(one).matches()
                        && COMMIT.matcher(other).matches()
                        && (one.startsWith(other) || other.startsWith(one)));
    }
}
