package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong.
 *
 * @param type the exception's class name, as text only
 * @param check the name of the check that failed, if one did
 * @param hint a sentence of context or remedy, such as how long a check polled
 * @param source the user's line nearest to the fault
 * @param parts the lines of {@code stack} by kind, in order; the reducer works them out, and ignores a publisher's
 * @param judgement what a judge was asked and answered, if that is the check that failed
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
        @Nullable String stack,
        @Nullable List<StackPart> parts,
        @Nullable Judgement judgement) {
    public Failure {
        Required.field("kind", kind);
        Required.field("message", message);
    }

    public Failure(
            FailureKind kind,
            String message,
            @Nullable String type,
            @Nullable String check,
            @Nullable JsonNode expected,
            @Nullable JsonNode actual,
            @Nullable String hint,
            @Nullable SourcePointer source,
            @Nullable String stack) {
        this(kind, message, type, check, expected, actual, hint, source, stack, null, null);
    }

    public Failure withParts(@Nullable List<StackPart> marked) {
        return new Failure(kind, message, type, check, expected, actual, hint, source, stack, marked, judgement);
    }

    public Failure at(@Nullable SourcePointer place) {
        return new Failure(kind, message, type, check, expected, actual, hint, place, stack, parts, judgement);
    }

    public Failure withJudgement(@Nullable Judgement given) {
        return new Failure(kind, message, type, check, expected, actual, hint, source, stack, parts, given);
    }

    public static Failure of(FailureKind kind, String message) {
        return new Failure(kind, message, null, null, null, null, null, null, null);
    }
}
