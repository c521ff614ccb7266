package dev.runboard.runs;

import dev.runboard.store.StoredRun;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The runs in which this replica is behind. Each catches up by itself, so a large log or a slow write delays no other. */
final class Arrears {
    /** {@code done} completes when the run has caught up with {@code stored}, or failed to. */
    record Debt(StoredRun stored, long since, CompletableFuture<Boolean> done) {}

    private final RunContext context;
    private final Mirror mirror;
    private final Map<String, Debt> debts = new HashMap<>();

    Arrears(RunContext context, Mirror mirror) {
        this.context = context;
        this.mirror = mirror;
    }

    synchronized List<Debt> all() {
        return List.copyOf(debts.values());
    }

    synchronized @Nullable Debt of(String id) {
        return debts.get(id);
    }

    /** Takes a report of the store, and returns at once. */
    @SuppressWarnings("FutureReturnValueIgnored") // completing a future cannot fail
    synchronized void hear(StoredRun stored) {
        if (!mirror.hear(stored) && !debts.containsKey(stored.id())) {
            return;
        }
        Debt before = debts.get(stored.id());
        Debt debt = new Debt(stored, before == null ? System.nanoTime() : before.since(), new CompletableFuture<>());
        debts.put(stored.id(), debt);
        if (before == null) {
            context.later(0, () -> pay(stored.id()));
        } else {
            debt.done().thenAccept(before.done()::complete);
        }
    }

    private void pay(String id) {
        Debt debt = Objects.requireNonNull(of(id));
        long began = System.nanoTime();
        boolean again = true;
        try {
            mirror.apply(debt.stored());
            again = false;
        } catch (Refusal e) {
            again = e.isOutage();
            if (!again) {
                context.notices().raise("damaged " + id, String.valueOf(e.getMessage()));
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + id + " is behind its log", e);
        } finally {
            settle(debt, again, began);
            debt.done().complete(!again);
        }
    }

    /** What came in meanwhile is paid next, and has been owed only since this payment began. */
    private synchronized void settle(Debt debt, boolean again, long began) {
        String id = debt.stored().id();
        Debt latest = Objects.requireNonNull(debts.get(id));
        if (!latest.equals(debt)) {
            debts.put(id, new Debt(latest.stored(), again ? debt.since() : began, latest.done()));
        } else if (again) {
            debts.put(id, new Debt(debt.stored(), debt.since(), new CompletableFuture<>()));
        } else {
            debts.remove(id);
            return;
        }
        context.later(again ? RunContext.RETRY_MILLIS : 0, () -> pay(id));
    }
}
