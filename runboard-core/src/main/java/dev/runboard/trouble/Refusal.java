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
    private final boolean outage;

    public Refusal(Kind kind, String message) {
        this(kind, message, null, false);
    }

    private Refusal(Kind kind, String message, @Nullable String field, boolean outage) {
        super(message, null, false, false);
        this.field = field;
        this.kind = kind;
        this.outage = outage;
    }

    /** Bad input in one field of the request, such as {@code variant} or {@code parameters.amount}. */
    public static Refusal ofField(String field, String message) {
        return new Refusal(Kind.INVALID, message, field, false);
    }

    /** The store as a whole is away, which says nothing of what was asked for: the same may work later. */
    public static Refusal ofOutage(String message) {
        return new Refusal(Kind.UNAVAILABLE, message, null, true);
    }

    public boolean isOutage() {
        return outage;
    }

    public @Nullable String field() {
        return field;
    }

    public Kind kind() {
        return kind;
    }
}
