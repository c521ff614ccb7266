package dev.runboard.examples.bank.accounts;

import dev.runboard.examples.bank.events.EventStore;
import dev.runboard.examples.bank.events.StoredEvent;
import dev.runboard.scenario.Progress;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Loads and saves accounts. */
@Component
class Ledger {
    private static final int MAX_TRIES = 20;

    private final EventStore store;
    private final TransactionTemplate transaction;

    Ledger(EventStore store, TransactionTemplate transaction) {
        this.store = store;
        this.transaction = transaction;
    }

    Account load(String id) {
        List<StoredEvent> history = store.read(id, 0);
        if (history.isEmpty()) {
            throw new Refusal(Refusal.Reason.UNKNOWN_ACCOUNT, "There is no account " + id + ".");
        }
        return new Account(id, history.stream().map(StoredEvent::event).toList());
    }

    /** Saves all or none, in a fixed order so that two opposite transfers cannot deadlock. */
    void save(Account... accounts) {
        transaction.executeWithoutResult(status -> Stream.of(accounts)
                .sorted(Comparator.comparing(account -> account.state().id()))
                .forEach(account -> store.append(account.state().id(), account.readVersion(), account.unsaved())));
    }

    /** Repeats a command that loads, decides and saves, while other writers get in between. */
    <T> T retrying(Supplier<T> command) {
        for (int tries = 1; ; tries++) {
            try {
                return command.get();
            } catch (DuplicateKeyException | ConcurrencyFailureException conflict) {
                if (tries == MAX_TRIES) {
                    throw conflict;
                }
                Progress.checkpoint("another writer was first; trying again", tries);
            }
        }
    }
}
