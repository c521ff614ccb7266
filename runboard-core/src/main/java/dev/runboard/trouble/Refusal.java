package dev.runboard.trouble;

import org.jspecify.annotations.Nullable;

/** A request that was not carried out. The message names the cause and the remedy, and is shown to the caller. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What kind of fault it is. */
    public enum Kind {
        INVALID,
        NOT_ALLOWED,
        UNKNOWN,
        CONFLICT,
        TOO_LARGE,
        BUSY,
        UNAVAILABLE
    }

    private final Kind kind;
    private final @Nullable String field;

    public Refusal(Kind kind, String message) {
        this(kind, message, null);
    }

    private Refusal(Kind kind, String message, @Nullable String field) {
        super(message, null, false, false);
        this.field = field;
        this.kind = kind;
    }

    /** Bad input in one field of the request, such as {@code variant} or {@code parameters.amount}. */
    public static Refusal ofField(String field, String message) {
        return new Refusal(Kind.INVALID, message, field);
    }

    public @Nullable String field() {
        return field;
    }

    public Kind kind() {
        return kind;
    }
}
