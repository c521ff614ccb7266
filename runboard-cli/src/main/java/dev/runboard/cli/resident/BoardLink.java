package dev.runboard.cli.resident;

import dev.runboard.capture.Failures;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardChoice;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.threads.Daemons;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Registers with the board and polls it, on threads of its own. A poll cannot be taken back, so news goes in a new one,
 * which makes the board answer the old. Only the thread of the newest poll goes on.
 */
final class BoardLink implements AutoCloseable {
    private static final Duration FIRST_RETRY = Duration.ofMillis(250);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(2);
    private static final Duration SHORTEST_ROUND = Duration.ofMillis(100);
    private static final Duration FOR_GOODBYE = Duration.ofSeconds(3);

    private final ApiPath registrationPath;
    private final ApiPath pollPath;
    private final String id;
    private final BoardChoice choice;
    private final Desk desk;
    private final ExecutorService threads =
            Executors.newCachedThreadPool(new Daemons("runner", BoardLink.class.getClassLoader()));
    private final AtomicLong newest = new AtomicLong();
    private volatile @Nullable BoardClient lastBoard;
    private volatile boolean closed;
    private @Nullable BoardClient board;
    private @Nullable RunnerRegistration registered;
    private @Nullable String saidTrouble;

    BoardLink(String id, BoardChoice choice, Desk desk) {
        this.id = id;
        this.choice = choice;
        this.desk = desk;
        registrationPath = new ApiPath("runners/" + id);
        pollPath = new ApiPath("runners/" + id + "/poll");
    }

    /** Tells the board how things stand now. It returns at once. */
    void tell() {
        long turn = newest.incrementAndGet();
        if (desk.registration().isPresent()) {
            threads.execute(() -> talk(turn));
        }
    }

    /** The board that was last registered with, which is where any command came from. */
    Optional<BoardClient> board() {
        return Optional.ofNullable(lastBoard);
    }

    private void talk(long turn) {
        Duration retry = FIRST_RETRY;
        while (turn == newest.get() && !closed && desk.failure().isEmpty()) {
            BoardClient used = null;
            try {
                used = connect();
                register(used);
                if (turn == newest.get() && !closed) {
                    poll(used);
                }
                retry = FIRST_RETRY;
            } catch (CommandFailure | MalformedJsonException trouble) {
                if (turn == newest.get() && !closed) {
                    recoverFrom(trouble, used);
                    LockSupport.parkNanos(retry.toNanos());
                    retry = Collections.min(List.of(retry.multipliedBy(2), LONGEST_RETRY));
                }
            } catch (RuntimeException unforeseen) {
                desk.fail(Failures.stack(unforeseen));
            }
        }
    }

    private synchronized BoardClient connect() {
        if (board == null) {
            board = choice.find();
        }
        return board;
    }

    private synchronized void register(BoardClient with) {
        RunnerRegistration wanted = desk.registration().orElseThrow();
        if (!wanted.equals(registered) && !closed) {
            with.put(registrationPath, Json.write(wanted), RunnerEntry.class);
            registered = wanted;
            lastBoard = with;
            saidTrouble = null;

            Journal.registered(id, with.mount(), wanted.tests().size());
        }
    }

    private void poll(BoardClient with) {
        long began = System.nanoTime();
        RunnerReport report = desk.report();
        RunnerOrders orders =
                with.post(pollPath, Json.write(report), RunnerOrders.class).value();
        if (!desk.answered(report, orders)) {
            // A board that is closing answers at once.
            LockSupport.parkNanos(SHORTEST_ROUND.toNanos() - (System.nanoTime() - began));
        }
    }

    private synchronized void recoverFrom(RuntimeException trouble, @Nullable BoardClient used) {
        String reason = String.valueOf(trouble.getMessage());
        boolean forgotten = trouble instanceof BoardFailure failure
                && failure.isRefusal()
                && failure.status() == 404
                && registered != null;
        board = null;
        registered = null;
        if (forgotten) {
            return;
        }
        if (trouble instanceof BoardFailure failure && used != null && willStay(failure, used)) {
            desk.fail(reason);
        } else if (saidTrouble == null) {
            saidTrouble = reason;
            Journal.waiting(reason);
        }
    }

    /** An application that restarts may for a while have no console, or a token that it has not yet announced. */
    private boolean willStay(BoardFailure failure, BoardClient used) {
        if (failure.mayPass() || failure.status() >= 500) {
            return false;
        }
        boolean turnedAway = failure.status() == 401 || failure.status() == 403;
        return lastBoard == null || (turnedAway ? used.hasGivenToken() : failure.isRefusal());
    }

    /** Says goodbye, with any result that the board still lacks. */
    @Override
    public void close() {
        closed = true;
        desk.exit();
        CompletableFuture.runAsync(this::sayGoodbye, threads)
                .completeOnTimeout(null, FOR_GOODBYE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** It waits for a registration that is on its way, which would undo the goodbye. */
    private synchronized void sayGoodbye() {
        try {
            board().ifPresent(last -> last.post(pollPath, Json.write(desk.report()), RunnerOrders.class));
        } catch (CommandFailure away) {
            // A board takes a silent runner for offline.
        }
    }
}
