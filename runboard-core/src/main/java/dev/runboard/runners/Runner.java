package dev.runboard.runners;

import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerReport;
import dev.runboard.wire.RunnerState;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One runner's connection: who it is, what it last said, its held poll and its command. Nothing under this lock calls
 * the queue or a run.
 */
final class Runner {
    static final Duration SILENCE = Duration.ofSeconds(25);

    /** After the board's own restart a runner has this long to come back for the runs that waited. */
    private static final Duration AFTER_RESTART = Duration.ofSeconds(70);

    private static final Duration LONGEST_POLL = Duration.ofSeconds(10);

    /** So that a runner which has not yet obeyed does not poll in a tight loop. */
    private static final Duration BEFORE_REPEAT = Duration.ofMillis(50);

    /** How long a process that is asked for a sign of life has to give it. */
    private static final Duration PROBE = Duration.ofSeconds(3);

    private static final RunnerOrders NONE = new RunnerOrders(null, null);

    final String id;
    private final String environment;
    private final Clock clock;
    private Profile profile;
    private RunnerState state;
    private long heardAt;
    private long expectedUntil;

    /** Both are absent while it is not connected. */
    private @Nullable Enrolment enrolment;

    private @Nullable String instance;
    private @Nullable String running;
    private @Nullable Assignment assignment;
    private RunnerOrders lastOrders = NONE;
    private long polls;
    private long releasedPoll;
    private boolean probing;
    private boolean closed;

    Runner(String id, StoredRunners.Known known, String environment, Clock clock) {
        this.id = id;
        this.environment = environment;
        this.clock = clock;
        profile = known.profile();
        state = known.exited() ? RunnerState.EXITED : RunnerState.OFFLINE;
        heardAt = known.lastSeenAt();
        expectedUntil = known.exited() ? 0 : clock.millis() + AFTER_RESTART.toMillis();
    }

    /** Refuses if another process has this id and still answers. One that was killed leaves a poll behind, but sends no more. */
    synchronized void requireVacancyFor(String newcomer) {
        if (instance == null || instance.equals(newcomer)) {
            return;
        }
        if (probing || answersAProbe()) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "A runner of \"" + profile.suite() + "\" is already connected from the same folder, since "
                            + Instant.ofEpochMilli(profile.startedAt()) + ". Use that one, or stop it first.");
        }
        disconnect(RunnerState.OFFLINE);
    }

    private boolean answersAProbe() {
        long before = polls;
        long until = clock.millis() + PROBE.toMillis();
        probing = true;
        releasePoll();
        awaitFor(PROBE, () -> polls != before || instance == null || clock.millis() > until);
        probing = false;
        return polls != before && instance != null;
    }

    /** Returns what must be told of it, with no lock held. */
    synchronized Runnable register(String from, Enrolment latest) {
        if (instance != null && !instance.equals(from)) {
            throw new Refusal(Kind.CONFLICT, "Another process has just registered as this runner. Stop one of them.");
        }
        if (instance == null) {
            state = RunnerState.READY;
        }
        instance = from;
        profile = latest.profile();
        enrolment = latest;
        heardAt = clock.millis();
        expectedUntil = 0;
        return assignment == null ? () -> {} : assignment.onRegistration;
    }

    /** Takes in a report, which supersedes any poll that is held. Returns the poll's number. */
    synchronized long hear(RunnerReport report) {
        if (instance == null) {
            throw Runners.unregistered(id);
        }
        if (!instance.equals(report.instance())) {
            throw new Refusal(Kind.CONFLICT, "Another process is connected as this runner. Stop one of them.");
        }
        releasePoll();
        heardAt = clock.millis();
        state = report.state();
        CommandResult finished = report.finished();
        running = finished != null && finished.run().equals(report.running()) ? null : report.running();
        if (assignment != null && assignment.hear(report, heardAt)) {
            assignment = null;
        }
        if (state == RunnerState.EXITED) {
            disconnect(state);
        } else if (state == RunnerState.BUILD_FAILED && assignment != null && !assignment.wasSent()) {
            giveUp(whyNot());
        }
        return ++polls;
    }

    /** Holds a poll until there is an order. */
    synchronized RunnerOrders awaitOrders(long poll) {
        BooleanSupplier released = () -> releasedPoll >= poll || instance == null;
        awaitFor(LONGEST_POLL, () -> released.getAsBoolean() || !orders().equals(NONE));
        if (!lastOrders.equals(NONE) && lastOrders.equals(orders())) {
            awaitFor(BEFORE_REPEAT, () -> released.getAsBoolean() || !orders().equals(lastOrders));
        }
        if (poll != polls) {
            return NONE;
        }
        lastOrders = orders();
        if (assignment != null) {
            assignment.noteSent(lastOrders);
        }
        return lastOrders;
    }

    private RunnerOrders orders() {
        if (running != null && (assignment == null || !assignment.command.run().equals(running))) {
            // The board has given that run up, or has restarted since.
            return new RunnerOrders(null, running);
        }
        return assignment == null ? NONE : assignment.orders(running);
    }

    private void awaitFor(Duration most, BooleanSupplier enough) {
        long end = System.nanoTime() + most.toNanos();
        try {
            for (long left = most.toNanos();
                    left > 0 && !closed && !enough.getAsBoolean();
                    left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void releasePoll() {
        releasedPoll = polls;
        notifyAll();
    }

    synchronized void assign(Assignment next) {
        String whyNot = whyNot();
        if (whyNot != null) {
            next.giveUp(whyNot);
            return;
        }
        next.attendedAt = clock.millis();
        assignment = next;
        notifyAll();
    }

    /** Unless told to {@code wait}, or the command has gone out, it does not wait for the runner to confirm. */
    synchronized void cancel(String run, boolean wait) {
        if (assignment != null && assignment.command.run().equals(run)) {
            assignment.cancel();
            if (!wait || !assignment.wasSent()) {
                giveUp(null);
            }
            notifyAll();
        }
    }

    /** Gives up on what has been silent for too long. Returns whether it has gone offline. */
    synchronized boolean tend() {
        long deadline = clock.millis() - SILENCE.toMillis();
        if (probing) {
            notifyAll();
        }
        if (instance != null && heardAt < deadline) {
            disconnect(RunnerState.OFFLINE);
            return true;
        }
        if (assignment != null && assignment.attendedAt < deadline && assignment.attendedAt < heardAt) {
            giveUp("Its runner has not worked on it for " + SILENCE.toSeconds() + " s. See the runner's output.");
        }
        return false;
    }

    private void disconnect(RunnerState to) {
        state = to;
        instance = null;
        enrolment = null;
        running = null;
        giveUp(whyNot());
        releasePoll();
    }

    private void giveUp(@Nullable String reason) {
        if (assignment != null) {
            assignment.giveUp(reason);
            assignment = null;
        }
    }

    /** What a command must wait for, completing "waits for …". */
    synchronized @Nullable String heldFor() {
        if (instance == null) {
            return "its runner to reconnect";
        }
        if (state == RunnerState.BUILDING || state == RunnerState.BUILD_FAILED) {
            return "its runner to finish rebuilding";
        }
        return state == RunnerState.BUSY || running != null ? "its runner to finish another run" : null;
    }

    /** Why a run that waits for it should stop waiting. */
    synchronized @Nullable String obstacle() {
        return clock.millis() < expectedUntil ? null : whyNot();
    }

    synchronized @Nullable String whyNot() {
        return profile.whyNot(state, environment);
    }

    /** Absent while it is not connected. */
    synchronized @Nullable Enrolment enrolment() {
        return enrolment;
    }

    synchronized StoredRunners.Known known() {
        return new StoredRunners.Known(profile, heardAt, state == RunnerState.EXITED);
    }

    synchronized RunnerEntry entry() {
        String run = assignment == null ? running : assignment.command.run();
        return new RunnerEntry(
                id,
                profile.suite(),
                profile.key().key(),
                profile.checkout(),
                profile.environment(),
                profile.match(environment),
                state == RunnerState.READY && run != null ? RunnerState.BUSY : state,
                profile.warm(),
                profile.tests(),
                profile.partial() ? true : null,
                profile.startedAt(),
                instance == null ? heardAt : null,
                profile.builtAt(),
                run,
                whyNot());
    }

    /** It has been removed, so no run should wait for it. */
    synchronized void stopExpecting() {
        expectedUntil = 0;
    }

    /** Answers its poll, and holds none from now on. */
    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
