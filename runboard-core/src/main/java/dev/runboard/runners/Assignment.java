package dev.runboard.runners;

import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerReport;
import dev.runboard.wire.RunnerState;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A command on its way to a runner and back. Its runner's lock guards it, except for {@link #awaitEnd}. */
final class Assignment {
    final RunnerCommand command;

    /** Told of a registration that comes while the command is out. It is called with no lock held. */
    final Runnable onRegistration;

    private final CompletableFuture<CommandResult> end = new CompletableFuture<>();

    /** When the runner last showed that it has the command, or a reason not to. */
    long attendedAt;

    private boolean sent;
    private boolean cancelled;
    private boolean cancelSent;

    Assignment(RunnerCommand command, Runnable onRegistration) {
        this.command = command;
        this.onRegistration = onRegistration;
    }

    /** Takes in a report. Returns whether that ends it. */
    boolean hear(RunnerReport report, long now) {
        CommandResult finished = report.finished();
        if (finished != null && finished.run().equals(command.run())) {
            end.complete(finished);
        } else if (command.run().equals(report.running())) {
            attend(now);
        } else if (cancelSent) {
            // The answer that carried the command never arrived.
            giveUp(null);
        } else if (report.state() == RunnerState.BUILDING || report.state() == RunnerState.BUSY) {
            attend(now);
        }
        return end.isDone();
    }

    /** Going on after a cancel buys no time, or a runner that cannot stop would keep its slot for ever. */
    private void attend(long now) {
        if (!cancelled) {
            attendedAt = now;
        }
    }

    /** What a runner that is executing this run, or none, should be told. */
    RunnerOrders orders(@Nullable String running) {
        if (cancelled) {
            return new RunnerOrders(null, command.run());
        }
        return new RunnerOrders(running == null ? command : null, null);
    }

    void noteSent(RunnerOrders orders) {
        sent |= orders.command() != null;
        cancelSent |= command.run().equals(orders.cancel());
    }

    boolean wasSent() {
        return sent;
    }

    void cancel() {
        cancelled = true;
    }

    /** Ends it without the runner's word. */
    void giveUp(@Nullable String reason) {
        end.complete(new CommandResult(command.run(), List.of(), reason));
    }

    CommandResult awaitEnd() {
        return end.join();
    }
}
