package dev.runboard.replicas;

import dev.runboard.database.Database;
import dev.runboard.database.Signals;
import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Relays through the database, so replicas need no way to reach each other. */
final class DatabaseRelay implements Relay {
    private static final String IN_USE = "in-use";
    /** Less than the signals stay quick for. */
    private static final long BETWEEN_REMINDERS_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final long BETWEEN_SWEEPS_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final Database database;
    private final Replicas replicas;
    private final CallTable table;
    private final OutgoingCalls outgoing;
    private final IncomingCalls incoming;
    private final List<Signals.Subscription> subscriptions = new CopyOnWriteArrayList<>();
    private volatile boolean inUse;
    private long remindAt = System.nanoTime();
    private long sweepAt = System.nanoTime();

    DatabaseRelay(Database database, LeasedReplicas replicas, Seal seal, ClassLoader loader) {
        this.database = database;
        this.replicas = replicas;
        table = new CallTable(database);
        outgoing = new OutgoingCalls(database, replicas, table, seal);
        incoming = new IncomingCalls(replicas, table, seal, new Daemons("relay", loader));
        subscriptions.add(database.signals().on(CallTable.ANSWERS, outgoing::wakeAnswered));
        subscriptions.add(database.signals().on(IN_USE, () -> {}));
    }

    @Override
    public Optional<byte[]> call(Supplier<Optional<Replica>> target, byte[] request) {
        return outgoing.call(target, request);
    }

    @Override
    public void answerWith(UnaryOperator<byte[]> answerer) {
        incoming.answerWith(answerer);
        subscriptions.add(database.signals().on(CallTable.CALLS, incoming::take));
    }

    @Override
    public void expectCalls() {
        inUse = true;
    }

    @Override
    public void tend() throws IOException {
        incoming.tend();
        long now = System.nanoTime();
        if (inUse && now - remindAt >= 0 && replicas.living().size() > 1) {
            inUse = false;
            remindAt = now + BETWEEN_REMINDERS_NANOS;
            database.run(connection -> database.signals().raise(connection, IN_USE));
        }
        if (now - sweepAt >= 0) {
            sweepAt = now + BETWEEN_SWEEPS_NANOS;
            table.removeOlderThan(OutgoingCalls.TO_ANSWER);
        }
    }

    @Override
    public void stopTaking() {
        incoming.stopTaking();
    }

    void close() {
        incoming.close();
        outgoing.close();
        subscriptions.forEach(Signals.Subscription::close);
    }
}
