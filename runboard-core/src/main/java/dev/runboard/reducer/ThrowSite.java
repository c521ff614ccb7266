package dev.runboard.reducer;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StackPartKind;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a failure was thrown, as far as that tells its cause from others. */
public final class ThrowSite {
    private static final int LONGEST = 200;
    private static final int MOST_LINES = 200;

    /** They throw on their caller's behalf, as {@code Optional.get} does. */
    private static final Pattern ON_BEHALF =
            Pattern.compile("at (?:\\S*/)?(?:java\\.(?:lang|util|math|time)|jdk\\.internal\\.util|kotlin)\\.");

    private ThrowSite() {}

    /**
     * For an assertion, the user's innermost frame. An error from inside a library has none: a refused connection is
     * one cause, whichever lines ran into it.
     */
    public static @Nullable String of(Failure failure) {
        boolean assertion = failure.kind() == FailureKind.ASSERTION;
        SourcePointer source = failure.source();
        String ownPackage = StackParts.ownPackage(source);
        Iterator<String> lines = requireNonNullElse(failure.stack(), "")
                .lines()
                .limit(MOST_LINES)
                .iterator();
        String innermost = null;
        while (lines.hasNext()) {
            String line = lines.next();
            StackPartKind kind = StackParts.kindOf(line, ownPackage);
            String frame = kind == StackPartKind.TEXT ? "" : line.strip();
            if (kind == StackPartKind.OWN && frame.startsWith("at ")) {
                return cut(frame.substring("at ".length()));
            } else if (kind == StackPartKind.OWN) {
                // Python prints the innermost frame last.
                innermost = frame;
            } else if (!assertion
                    && frame.startsWith("at ")
                    && !ON_BEHALF.matcher(frame).lookingAt()) {
                return null;
            }
        }
        if (innermost != null) {
            return cut(innermost);
        }
        return assertion && source != null ? cut(source.file() + ":" + source.line()) : null;
    }

    /** The end of a frame has its file and line. */
    private static String cut(String frame) {
        return frame.length() <= LONGEST
                ? frame
                : "…" + frame.substring(frame.offsetByCodePoints(frame.length() - LONGEST, 1));
    }
}
