package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong.
 *
 * @param type the exception's class name, as text only
 * @param check the name of the check that failed, if one did
 * @param hint a sentence of context or remedy, such as how long a check polled
 * @param source the user's line nearest to the fault
 */
public record Failure(
        FailureKind kind,
        String message,
        @Nullable String type,
        @Nullable String check,
        @Nullable JsonNode expected,
        @Nullable JsonNode actual,
        @Nullable String hint,
        @Nullable SourcePointer source,
        @Nullable String stack) {
    public Failure {
        Required.field("kind", kind);
        Required.field("message", message);
    }

    public static Failure of(FailureKind kind, String message) {
        return new Failure(kind, message, null, null, null, null, null, null, null);
    }
}
