package dev.runboard.capture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Describes what was thrown. Any method of a throwable may itself throw; none of these does. */
public final class Failures {
    private static final int MAX_FRAMES = 60;
    private static final int MAX_CAUSES = 8;

    private Failures() {}

    public static Failure capture(Throwable thrown, @Nullable Place place) {
        boolean assertion = thrown instanceof AssertionError;
        String message = message(thrown);
        return new Failure(
                assertion ? FailureKind.ASSERTION : FailureKind.ERROR,
                message.isEmpty() ? thrown.getClass().getName() : message,
                thrown.getClass().getName(),
                null,
                assertion ? side(thrown, "getExpected") : null,
                assertion ? side(thrown, "getActual") : null,
                null,
                place == null ? null : place.pointer(),
                stack(thrown));
    }

    /** The class and the message. */
    public static String headline(Throwable thrown) {
        String message = message(thrown);
        return thrown.getClass().getName() + (message.isEmpty() ? "" : ": " + message);
    }

    /** The message, or an empty text. */
    public static String message(Throwable thrown) {
        String message = guarded(thrown::getMessage);
        return message == null ? "" : Text.cut(message.strip());
    }

    /** Whether it means "skip", as a failed assumption of JUnit, AssertJ or TestNG does. */
    public static boolean isAbort(Throwable thrown) {
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            if (Set.of(
                            "org.opentest4j.TestAbortedException",
                            "org.junit.AssumptionViolatedException",
                            "org.testng.SkipException")
                    .contains(type.getName())) {
                return true;
            }
        }
        return false;
    }

    public static StackTraceElement[] frames(Throwable thrown) {
        StackTraceElement[] frames = guarded(thrown::getStackTrace);
        return frames == null
                ? new StackTraceElement[0]
                : Arrays.stream(frames).filter(Objects::nonNull).toArray(StackTraceElement[]::new);
    }

    /** The stack with its causes and what it suppressed. */
    public static String stack(Throwable thrown) {
        var text = new StringBuilder();
        print("", thrown, Collections.newSetFromMap(new IdentityHashMap<>()), text);
        return text.toString();
    }

    public static String stack(String headline, StackTraceElement[] frames) {
        var text = new StringBuilder(headline).append('\n');
        Arrays.stream(frames)
                .limit(MAX_FRAMES)
                .forEach(frame -> text.append("\tat ").append(frame).append('\n'));
        if (frames.length > MAX_FRAMES) {
            text.append("\t… ").append(frames.length - MAX_FRAMES).append(" more\n");
        }
        return text.toString();
    }

    private static void print(String prefix, @Nullable Throwable thrown, Set<Throwable> seen, StringBuilder text) {
        if (thrown == null || seen.size() >= MAX_CAUSES || !seen.add(thrown)) {
            return;
        }
        text.append(stack(prefix + headline(thrown), frames(thrown)));
        print("Caused by: ", guarded(thrown::getCause), seen, text);
        for (Throwable suppressed : thrown.getSuppressed()) {
            print("Suppressed: ", suppressed, seen, text);
        }
    }

    /** opentest4j wraps each side; JUnit 4's ComparisonFailure gives it as it is. */
    private static @Nullable JsonNode side(Throwable thrown, String getter) {
        return guarded(() -> {
            Object side = thrown.getClass().getMethod(getter).invoke(thrown);
            if (side != null && side.getClass().getName().equals("org.opentest4j.ValueWrapper")) {
                return Values.capture(
                        side.getClass().getMethod("getEphemeralValue").invoke(side));
            }
            return side == null ? null : Values.capture(side);
        });
    }

    private static <T> @Nullable T guarded(Callable<@Nullable T> read) {
        try {
            return read.call();
        } catch (Throwable unreadable) {
            return null;
        }
    }
}
