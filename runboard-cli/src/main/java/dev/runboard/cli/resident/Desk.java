package dev.runboard.cli.resident;

import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import dev.runboard.wire.RunnerState;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What passes between the thread that works and those that talk to the board. */
final class Desk {
    private static final int MOST_REMEMBERED = 1_000;

    private final String instance;
    private final Set<String> taken = new LinkedHashSet<>();
    private RunnerState atRest = RunnerState.BUILDING;
    private @Nullable RunnerCommand command;
    private boolean cancelled;
    private boolean building;
    private long buildsEnded;
    private long buildsSeen;
    private boolean exited;
    private @Nullable CommandResult unreported;
    private @Nullable RunnerRegistration registration;
    private @Nullable String failure;

    Desk(String instance) {
        this.instance = instance;
    }

    synchronized RunnerReport report() {
        RunnerState state = exited
                ? RunnerState.EXITED
                : building || hasUnseenBuild() ? RunnerState.BUILDING : command != null ? RunnerState.BUSY : atRest;
        return new RunnerReport(instance, state, command == null ? null : command.run(), unreported);
    }

    /** Takes the board's answer to a report. A command is taken once, however often it comes. Returns whether one was. */
    synchronized boolean answered(RunnerReport report, RunnerOrders orders) {
        if (Objects.equals(report.finished(), unreported)) {
            unreported = null;
        }
        RunnerCommand ordered = orders.command();
        boolean isNew = ordered != null && command == null && unreported == null && !exited && taken.add(ordered.run());
        if (isNew) {
            command = ordered;
            cancelled = false;
            if (taken.size() > MOST_REMEMBERED) {
                taken.remove(taken.iterator().next());
            }
        }
        cancelled |= command != null && command.run().equals(orders.cancel());
        notifyAll();
        return isNew;
    }

    synchronized Optional<RunnerCommand> command() {
        return Optional.ofNullable(command);
    }

    synchronized boolean isCancelled() {
        return cancelled;
    }

    synchronized void finish(CommandResult result) {
        command = null;
        cancelled = false;
        unreported = result;
    }

    synchronized void buildBegan() {
        building = true;
    }

    synchronized void buildEnded() {
        building = false;
        buildsEnded++;
        notifyAll();
    }

    synchronized long buildsEnded() {
        return buildsEnded;
    }

    synchronized boolean hasUnseenBuild() {
        return buildsEnded > buildsSeen;
    }

    /** The runner counts as building until it knows the tests of the newest build. */
    synchronized void settle(long build, RunnerState state) {
        buildsSeen = build;
        atRest = state;
    }

    synchronized void offer(RunnerRegistration latest) {
        registration = latest;
    }

    synchronized Optional<RunnerRegistration> registration() {
        return Optional.ofNullable(registration);
    }

    /** The runner cannot go on. */
    synchronized void fail(String reason) {
        failure = reason;
        notifyAll();
    }

    synchronized Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    synchronized void exit() {
        exited = true;
    }

    /** It may return with none. */
    @SuppressWarnings("WaitNotInLoop") // the caller loops
    synchronized void awaitWork(long millis) throws InterruptedException {
        if (command == null && !hasUnseenBuild() && failure == null) {
            wait(millis);
        }
    }
}
