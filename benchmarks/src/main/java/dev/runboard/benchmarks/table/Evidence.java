package dev.runboard.benchmarks.table;

import org.jspecify.annotations.Nullable;

/** Stops a benchmark whose work was not really done, so that no figure is printed for it. */
public final class Evidence {
    private Evidence() {}

    public static void expect(String what, Object expected, @Nullable Object actual) {
        if (!expected.equals(actual)) {
            throw new IllegalStateException("Expected " + what + " to be " + expected + ", but it was " + actual + ".");
        }
    }
}
