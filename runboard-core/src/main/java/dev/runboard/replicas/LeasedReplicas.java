package dev.runboard.replicas;

import dev.runboard.database.Database;
import dev.runboard.database.Signals;
import dev.runboard.model.Release;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A replica among others on one database. It lives for as long as it renews its lease. */
public final class LeasedReplicas implements Replicas {
    private final Roll roll;
    private final Lease lease;
    private final Seal seal = new Seal();
    private final DatabaseRelay relay;
    private final Standing standing;
    private final Duties duties;
    private final ExecutorService thread;
    private final Signals.Subscription subscription;
    private final Semaphore wake = new Semaphore(0);
    private final Object reading = new Object();
    private final Pulses pulses = new Pulses();
    private volatile Replica self;
    private volatile List<Roll.Row> rows = List.of();
    private volatile List<Replica> silent = List.of();
    private @Nullable String nextLife;

    /** Joins the board. */
    public LeasedReplicas(
            Database database, String name, @Nullable Release release, Lease lease, Notices notices, ClassLoader loader)
            throws IOException {
        this.lease = lease;
        roll = new Roll(database, lease);
        standing = new Standing(lease);
        duties = new Duties(new Daemons("replica", loader), notices);
        self = roll.join(UUID.randomUUID().toString(), name, release, seal.publicKey());
        read();
        relay = new DatabaseRelay(database, this, seal, loader);
        subscription = database.signals().on(Roll.TOPIC, () -> {
            read();
            wake.release();
        });
        thread = Executors.newSingleThreadExecutor(new Daemons("lease", loader));
        thread.execute(this::renewUntilClosed);
    }

    private void renewUntilClosed() {
        try {
            while (!thread.isShutdown()) {
                wake.drainPermits();
                try {
                    renew();
                } catch (IOException | RuntimeException | OutOfMemoryError e) {
                    standing.broke();
                    Notices.LOG.log(System.Logger.Level.DEBUG, "The lease could not be renewed", e);
                }
                boolean unused = wake.tryAcquire(lease.betweenRenewalsMillis(), TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void renew() throws IOException {
        if (!roll.renew(self) && !joinAnew()) {
            return;
        }
        standing.renewed(System.nanoTime());
        if (standing.mayJudge() && rows.size() > 1) {
            roll.removeExpired();
        }
        if (duties.stands() && coordinator().isEmpty()) {
            roll.claimCoordination(self);
        }
        // Not left to the signals alone, whose thread may be busy with another topic.
        read();
        if (coordinates()) {
            duties.coordinate(fence(self));
        }
    }

    /** Not before the coordinator's parts are closed, or one of them could start a run in the new life's name. */
    private boolean joinAnew() throws IOException {
        if (nextLife == null) {
            nextLife = UUID.randomUUID().toString();
            Notices.LOG.log(
                    System.Logger.Level.WARNING,
                    "The replica \"" + self.name() + "\" was silent for over "
                            + lease.length().toSeconds()
                            + " s, so the others declared it dead. It gives up its runs and joins again.");
            standing.broke();
            duties.expelled(wake::release);
        }
        if (duties.isGivingUp()) {
            read();
            return false;
        }
        self = roll.join(nextLife, self.name(), self.release(), seal.publicKey());
        nextLife = null;
        read();
        return true;
    }

    private void read() throws IOException {
        synchronized (reading) {
            rows = roll.read();
            silent = pulses.silentAmong(rows, System.nanoTime()).stream()
                    .filter(other -> !other.equals(self))
                    .toList();
        }
    }

    @Override
    public Replica self() {
        return self;
    }

    @Override
    public List<Replica> living() {
        return rows.stream().map(Roll.Row::replica).toList();
    }

    @Override
    public Optional<Replica> coordinator() {
        return rows.stream()
                .filter(Roll.Row::coordinates)
                .map(Roll.Row::replica)
                .findFirst();
    }

    /** Null if it is not living. */
    @Nullable
    String keyOf(Replica replica) {
        return rows.stream()
                .filter(row -> row.replica().equals(replica))
                .map(Roll.Row::publicKey)
                .findFirst()
                .orElse(null);
    }

    @Override
    public Relay relay() {
        return relay;
    }

    @Override
    public Fence fence(Replica life) {
        return connection -> {
            if (!Roll.holds(connection, life)) {
                wake.release();
                throw new Expelled(life.name());
            }
        };
    }

    @Override
    public void onCoordinating(Takeover begin, Runnable end) {
        duties.stand(begin, end);
        wake.release();
    }

    @Override
    public void onExpelled(Runnable listener) {
        duties.onExpelled.add(listener);
    }

    @Override
    public List<Replica> silent() {
        return silent;
    }

    /** Stops renewing and says nothing, as a process that is killed. */
    void fallSilent() {
        relay.close();
        subscription.close();
        thread.shutdown();
        wake.release();
        Daemons.awaitEnd(thread);
        duties.close();
    }

    @Override
    public void close() {
        fallSilent();
        try {
            roll.leave(self);
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The others will notice when the lease expires", e);
        }
    }
}
