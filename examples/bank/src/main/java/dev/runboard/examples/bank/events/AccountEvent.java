package dev.runboard.examples.bank.events;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Something that happened to one account. Each is stored, and published as an application event. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(AccountEvent.Opened.class),
    @JsonSubTypes.Type(AccountEvent.Deposited.class),
    @JsonSubTypes.Type(AccountEvent.CardIssued.class),
    @JsonSubTypes.Type(AccountEvent.CardBlocked.class),
    @JsonSubTypes.Type(AccountEvent.Withdrawn.class),
    @JsonSubTypes.Type(AccountEvent.Sent.class),
    @JsonSubTypes.Type(AccountEvent.Received.class),
    @JsonSubTypes.Type(AccountEvent.FeeCharged.class),
    @JsonSubTypes.Type(AccountEvent.Frozen.class),
    @JsonSubTypes.Type(AccountEvent.Flagged.class),
    @JsonSubTypes.Type(AccountEvent.Closed.class)
})
public sealed interface AccountEvent {
    String account();

    /** What it does to the balance. */
    default long change() {
        return 0;
    }

    record Opened(String account, String owner) implements AccountEvent {}

    record CardIssued(String account, String codeHash) implements AccountEvent {}

    record CardBlocked(String account) implements AccountEvent {}

    record Deposited(String account, long change) implements AccountEvent {}

    record Withdrawn(String account, long change) implements AccountEvent {}

    /** Holds all that is needed to give the same receipt again. */
    record Sent(String account, long change, String receiver, String reference, long fee, boolean flagged, String token)
            implements AccountEvent {}

    record Received(String account, long change, String sender) implements AccountEvent {}

    record FeeCharged(String account, long change) implements AccountEvent {}

    record Frozen(String account) implements AccountEvent {}

    /** A large balance has been frozen, and someone should look at it. */
    record Flagged(String account) implements AccountEvent {}

    /** What was left is paid out. */
    record Closed(String account, long change) implements AccountEvent {}
}
