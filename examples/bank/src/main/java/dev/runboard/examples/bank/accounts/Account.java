package dev.runboard.examples.bank.accounts;

import dev.runboard.examples.bank.accounts.Refusal.Reason;
import dev.runboard.examples.bank.events.AccountEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The aggregate: rebuilt from its history, it decides which new events are allowed. */
public final class Account {
    private static final long MAX_AMOUNT = 1_000_000_000;
    private static final int MAX_NAME = 60;
    private static final long LARGE_BALANCE = 10_000;

    private final String id;
    private final int readVersion;
    private final List<AccountEvent> unsaved = new ArrayList<>();
    private final Map<String, AccountEvent.Sent> sentByReference = new HashMap<>();
    private String owner = "";
    private long balance;
    private boolean open;
    private boolean frozen;
    private @Nullable String cardHash;

    Account(String id, List<AccountEvent> history) {
        this.id = id;
        this.readVersion = history.size();
        history.forEach(this::apply);
    }

    static Account open(String id, @Nullable String owner) {
        var account = new Account(id, List.of());
        account.record(new AccountEvent.Opened(id, requireName("owner", owner)));
        return account;
    }

    void deposit(long amount) {
        change(new AccountEvent.Deposited(id, requireAmount(amount)));
    }

    void issueCard(String codeHash) {
        change(new AccountEvent.CardIssued(id, codeHash));
    }

    void withdraw(long amount, String codeHash) {
        if (!codeHash.equals(cardHash)) {
            throw new Refusal(Reason.WRONG_CARD, "That is not the code of " + owner + "'s card.");
        }
        change(new AccountEvent.Withdrawn(id, -requireAmount(amount)));
    }

    void blockCard() {
        if (hasCard()) {
            record(new AccountEvent.CardBlocked(id));
        }
    }

    void freeze() {
        change(new AccountEvent.Frozen(id));
        if (balance >= LARGE_BALANCE) {
            change(new AccountEvent.Flagged(id));
        }
    }

    void close() {
        change(new AccountEvent.Closed(id, -balance));
    }

    /** Every change needs an open account, none may overdraw it, and its owner takes nothing out of a frozen one. */
    void change(AccountEvent event) {
        if (!open) {
            throw new Refusal(Reason.CLOSED, owner + "'s account is closed.");
        }
        if (frozen && (event instanceof AccountEvent.Withdrawn || event instanceof AccountEvent.Sent)) {
            throw new Refusal(Reason.FROZEN, owner + "'s account is frozen.");
        }
        if (balance + event.change() < 0) {
            throw new Refusal(
                    Reason.INSUFFICIENT_FUNDS,
                    owner + " has " + balance + ", which does not cover " + -event.change() + ".");
        }
        record(event);
    }

    static long requireAmount(long amount) {
        if (amount < 1 || amount > MAX_AMOUNT) {
            throw new Refusal(Reason.INVALID, "The amount must be from 1 to " + MAX_AMOUNT + ", not " + amount + ".");
        }
        return amount;
    }

    static String requireName(String what, @Nullable String name) {
        if (name == null || name.isBlank() || name.length() > MAX_NAME) {
            throw new Refusal(Reason.INVALID, "The " + what + " must have 1 to " + MAX_NAME + " characters.");
        }
        return name.strip();
    }

    private void record(AccountEvent event) {
        apply(event);
        unsaved.add(event);
    }

    private void apply(AccountEvent event) {
        balance += event.change();
        if (event instanceof AccountEvent.Opened opened) {
            owner = opened.owner();
            open = true;
        } else if (event instanceof AccountEvent.CardIssued card) {
            cardHash = card.codeHash();
        } else if (event instanceof AccountEvent.CardBlocked) {
            cardHash = null;
        } else if (event instanceof AccountEvent.Frozen) {
            frozen = true;
        } else if (event instanceof AccountEvent.Sent sent) {
            sentByReference.put(sent.reference(), sent);
        } else if (event instanceof AccountEvent.Closed) {
            open = false;
        }
    }

    Optional<AccountEvent.Sent> findSent(String reference) {
        return Optional.ofNullable(sentByReference.get(reference));
    }

    boolean hasCard() {
        return cardHash != null;
    }

    AccountState state() {
        return new AccountState(id, owner, balance, open);
    }

    int readVersion() {
        return readVersion;
    }

    List<AccountEvent> unsaved() {
        return List.copyOf(unsaved);
    }
}
