package dev.runboard.examples.bank.accounts;

/** The bank will not do what was asked. The message is for the customer. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        INVALID,
        UNKNOWN_ACCOUNT,
        CLOSED,
        FROZEN,
        INSUFFICIENT_FUNDS,
        WRONG_CARD
    }

    private final Reason reason;

    Refusal(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
