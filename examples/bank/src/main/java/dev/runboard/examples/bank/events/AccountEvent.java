package dev.runboard.examples.bank.events;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Something that happened to one account. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(AccountEvent.Opened.class),
    @JsonSubTypes.Type(AccountEvent.Deposited.class),
    @JsonSubTypes.Type(AccountEvent.CardIssued.class),
    @JsonSubTypes.Type(AccountEvent.Withdrawn.class),
    @JsonSubTypes.Type(AccountEvent.Sent.class),
    @JsonSubTypes.Type(AccountEvent.Received.class),
    @JsonSubTypes.Type(AccountEvent.FeeCharged.class),
    @JsonSubTypes.Type(AccountEvent.Closed.class)
})
public sealed interface AccountEvent {
    /** What it does to the balance. */
    long change();

    record Opened(String owner) implements AccountEvent {
        @Override
        public long change() {
            return 0;
        }
    }

    record CardIssued(String codeHash) implements AccountEvent {
        @Override
        public long change() {
            return 0;
        }
    }

    record Deposited(long change) implements AccountEvent {}

    record Withdrawn(long change) implements AccountEvent {}

    /** Holds all that is needed to give the same receipt again. */
    record Sent(long change, String receiver, String reference, long fee, boolean flagged, String token)
            implements AccountEvent {}

    record Received(long change, String sender) implements AccountEvent {}

    record FeeCharged(long change) implements AccountEvent {}

    /** What was left is paid out. */
    record Closed(long change) implements AccountEvent {}
}
