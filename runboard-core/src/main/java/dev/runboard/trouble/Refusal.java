package dev.runboard.trouble;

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

    public Refusal(Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
