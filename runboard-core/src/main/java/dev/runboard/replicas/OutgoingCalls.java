package dev.runboard.replicas;

import static org.awaitility.Awaitility.await;

import dev.runboard.database.Database;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends calls, and holds each caller's thread until its answer has come or cannot come. */
final class OutgoingCalls {
    /** How long a call waits for a replica to take it, a takeover included. */
    static final Duration TO_TAKE = Duration.ofSeconds(10);
    /** Longer than a runner's poll or a judge's answer. */
    static final Duration TO_ANSWER = Duration.ofMinutes(2);

    /** Each holds one of the host's request threads, and runners' polls may be half of them. */
    private static final int MOST_AT_ONCE = 64;

    private static final long BETWEEN_LOOKS_MILLIS = 50;
    private static final String NOT_DONE = " Nothing was done. Try again in a moment.";
    private static final String PERHAPS_DONE = " The request may have been carried out: look before you send it again.";

    private final Database database;
    private final LeasedReplicas replicas;
    private final CallTable table;
    private final Seal seal;
    private final Semaphore room = new Semaphore(MOST_AT_ONCE);
    private final Map<String, CountDownLatch> waiting = new ConcurrentHashMap<>();
    private volatile boolean closed;

    OutgoingCalls(Database database, LeasedReplicas replicas, CallTable table, Seal seal) {
        this.database = database;
        this.replicas = replicas;
        this.table = table;
        this.seal = seal;
    }

    Optional<byte[]> call(Supplier<Optional<Replica>> target, byte[] request) {
        if (!room.tryAcquire()) {
            throw new Refusal(Kind.BUSY, MOST_AT_ONCE + " requests are waiting for other replicas already." + NOT_DONE);
        }
        try {
            return keepCalling(target, request, System.nanoTime() + TO_TAKE.toNanos());
        } catch (IOException e) {
            throw new Refusal(Kind.UNAVAILABLE, e.getMessage() + PERHAPS_DONE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Kind.UNAVAILABLE, "The wait for another replica was interrupted." + PERHAPS_DONE);
        } finally {
            room.release();
        }
    }

    private Optional<byte[]> keepCalling(Supplier<Optional<Replica>> target, byte[] request, long takeBy)
            throws IOException, InterruptedException {
        Replica silent = null;
        while (!closed && takeBy - System.nanoTime() > 0) {
            Replica next = target.get().orElse(null);
            if (replicas.self().equals(next)) {
                return Optional.empty();
            }
            Optional<String> away = database.trouble();
            if (away.isPresent()) {
                throw new Refusal(Kind.UNAVAILABLE, away.get() + NOT_DONE);
            }
            String key = next == null ? null : replicas.keyOf(next);
            byte[] answer = next == null || key == null ? null : attempt(next, key, request, takeBy);
            if (answer != null) {
                return Optional.of(answer);
            }
            silent = next;
            database.signals().hurry();
            Thread.sleep(BETWEEN_LOOKS_MILLIS);
        }
        String cause = closed
                ? "This replica is stopping."
                : silent == null
                        ? "No replica has taken over as the coordinator yet."
                        : "The replica \"" + silent.name() + "\", which has to answer this, has not taken it within "
                                + TO_TAKE.toSeconds() + " s. If it has died, another takes over when its lease ends.";
        throw new Refusal(Kind.UNAVAILABLE, cause + NOT_DONE);
    }

    /** Null if the call was withdrawn before anybody took it. */
    private byte @Nullable [] attempt(Replica target, String key, byte[] request, long takeBy)
            throws IOException, InterruptedException {
        String id = UUID.randomUUID().toString();
        CountDownLatch answered = new CountDownLatch(1);
        waiting.put(id, answered);
        try {
            Duration left = Duration.ofNanos(takeBy - System.nanoTime());
            table.send(id, target, seal.publicKey(), seal.close(key, "call " + id, request), left);
            if (!await(answered, target, takeBy)) {
                if (table.withdrawUntaken(id)) {
                    return null;
                }
                await(answered, target, takeBy + TO_ANSWER.toNanos());
            }
            byte[] answer = table.removeWithAnswer(id).orElse(null);
            if (answer == null) {
                throw new IOException("The replica \"" + target.name() + "\" took the request and "
                        + (replicas.living().contains(target) ? "has not answered." : "went before it answered."));
            }
            return seal.open(key, "answer " + id, answer);
        } finally {
            waiting.remove(id);
        }
    }

    /** False if the time is up, or there is no sense in waiting on. */
    private boolean await(CountDownLatch answered, Replica target, long until) throws InterruptedException {
        while (!closed
                && until - System.nanoTime() > 0
                && replicas.living().contains(target)
                && database.trouble().isEmpty()) {
            database.signals().hurry();
            if (answered.await(BETWEEN_LOOKS_MILLIS, TimeUnit.MILLISECONDS)) {
                return true;
            }
        }
        return false;
    }

    void wakeAnswered() throws IOException {
        if (!waiting.isEmpty()) {
            for (String id : table.answered(waiting.keySet())) {
                Optional.ofNullable(waiting.get(id)).ifPresent(CountDownLatch::countDown);
            }
        }
    }

    void close() {
        closed = true;
    }
}
