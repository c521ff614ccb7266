package dev.runboard.examples.bank.statements;

import dev.runboard.examples.bank.events.AccountEvent;
import dev.runboard.examples.bank.events.EventStore;
import dev.runboard.examples.bank.events.StoredEvent;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.transaction.support.TransactionTemplate;

/** Folds committed events into the read tables, on one background thread. */
@Component
public class Projection implements AutoCloseable {
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "bank-projection"));
    private final EventStore store;
    private final Statements statements;
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Duration lag;

    Projection(
            EventStore store,
            Statements statements,
            JdbcClient jdbc,
            TransactionTemplate transaction,
            @Value("${bank.projection-lag}") Duration lag) {
        this.store = store;
        this.statements = statements;
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.lag = lag;
    }

    @TransactionalEventListener
    @SuppressWarnings("FutureReturnValueIgnored") // catchUp logs its own failure.
    void onCommit(AccountEvent event) {
        thread.schedule(() -> catchUp(event.account()), lag.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Goes on from the version that was last projected, so the next change makes up for a failed round. */
    private void catchUp(String account) {
        try {
            transaction.executeWithoutResult(status -> {
                int projected = jdbc.sql("select version from account_summary where id = ?")
                        .param(account)
                        .query(Integer.class)
                        .optional()
                        .orElse(0);
                store.read(account, projected).forEach(stored -> project(account, stored));
            });
        } catch (RuntimeException failure) {
            LoggerFactory.getLogger(Projection.class).error("Could not project account {}", account, failure);
        }
    }

    private void project(String account, StoredEvent stored) {
        AccountEvent event = stored.event();
        if (event instanceof AccountEvent.Opened opened) {
            jdbc.sql("insert into account_summary (id, owner, balance, closed, version) values (?, ?, 0, false, 0)")
                    .params(account, opened.owner())
                    .update();
        }
        long balance = statements.balance(account) + event.change();
        jdbc.sql("update account_summary set balance = ?, closed = closed or ?, version = ? where id = ?")
                .params(balance, event instanceof AccountEvent.Closed, stored.version(), account)
                .update();
        if (event.change() != 0) {
            jdbc.sql("insert into statement_line (account, version, text, change, balance) values (?, ?, ?, ?, ?)")
                    .params(account, stored.version(), wording(event), event.change(), balance)
                    .update();
        }
    }

    private static String wording(AccountEvent event) {
        if (event instanceof AccountEvent.Sent sent) {
            return "To " + sent.receiver();
        } else if (event instanceof AccountEvent.Received received) {
            return "From " + received.sender();
        } else if (event instanceof AccountEvent.FeeCharged) {
            return "Fee";
        } else if (event instanceof AccountEvent.Closed) {
            return "Paid out on closing";
        }
        return event.change() > 0 ? "Deposit" : "Withdrawal";
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
