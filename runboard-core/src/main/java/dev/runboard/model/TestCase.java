package dev.runboard.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A test's row in the outline. Its attempts and steps are its detail, which is asked for apart.
 *
 * @param identity stable across runs; {@code Feature/Scenario} for a scenario
 * @param startedAt of its latest attempt, since a rerun may come long after the first
 * @param message why it failed, was skipped or was cancelled; a long one is cut
 * @param thrownAt the frame that its failure came from, where that tells one cause from another
 * @param variant tells apart the tests that one scenario gives; the name ends in it too
 * @param parameters the values that it runs with, masked
 */
public record TestCase(
        long id,
        @Nullable Long group,
        String identity,
        String name,
        @Nullable String description,
        List<String> tags,
        Outcome outcome,
        int attempts,
        @Nullable Long startedAt,
        @Nullable Long endedAt,
        @Nullable String message,
        @Nullable String errorType,
        @Nullable String thrownAt,
        @Nullable String variant,
        @Nullable Map<String, String> parameters)
        implements Entity {
    /** A name or an identity, told apart from those of its other variants. */
    public static String nameOf(String name, @Nullable String variant) {
        return variant == null ? name : name + " [" + variant + "]";
    }

    /** The name that all variants of the test share. */
    public String sharedName() {
        String suffix = nameOf("", variant);
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }
}
