package dev.runboard.examples.bank.accounts;

import dev.runboard.examples.bank.events.AccountEvent;

/**
 * Proof of a transfer.
 *
 * @param token known only to the sender; the console masks it because of its name
 */
public record Receipt(long amount, long fee, Status status, String token) {
    public enum Status {
        SETTLED,
        /** The money has moved, and someone should look at it. */
        FLAGGED
    }

    static Receipt of(AccountEvent.Sent sent) {
        return new Receipt(-sent.change(), sent.fee(), sent.flagged() ? Status.FLAGGED : Status.SETTLED, sent.token());
    }
}
