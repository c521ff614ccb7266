package dev.runboard.cli.follow;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.ProgressLine;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.cli.words.QueueWords;
import dev.runboard.cli.words.RunWords;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.QueueState;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows a run by asking for its summary, which any proxy lets through, and rides out a short outage. */
public final class Follower {
    private static final TimeLimit OUTAGE = new TimeLimit(Duration.ofMinutes(1), "a minute");
    /** A waiting run comes back after a restart, which can take far longer than a hiccup. */
    private static final TimeLimit RESTART = new TimeLimit(Duration.ofMinutes(10), "ten minutes");

    private static final Duration ANSWER_TIME = Duration.ofSeconds(10);
    private static final long FIRST_PAUSE_MILLIS = 25;
    private static final long LONGEST_PAUSE_MILLIS = 400;

    final BoardClient board;
    final String id;
    private final Interruption interruption;

    /** What was last said of its place in line; null unless it is known to wait. */
    private @Nullable String place;

    public Follower(BoardClient board, String id, Interruption interruption) {
        this.board = board;
        this.id = id;
        this.interruption = interruption;
    }

    /** The summary of the run once it is over; empty if {@code enough} says so first. */
    public Optional<Answer<RunSummary>> awaitEnd(BooleanSupplier enough) {
        board.waitForAnswers(ANSWER_TIME);
        try (ProgressLine progress = new ProgressLine()) {
            for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 3 / 2)) {
                Answer<RunSummary> answer =
                        persist(() -> look(progress), enough, progress::clear, isWaiting() ? RESTART : OUTAGE);
                // A run that is over already needs no mapper.
                if (answer.first("endedAt").isPresent()) {
                    return Optional.of(answer);
                }
                if (enough.getAsBoolean()) {
                    return Optional.empty();
                }
                draw(progress, answer.value());
                interruption.pause(pause);
            }
        } finally {
            board.waitForAnswers(BoardClient.USUAL_WAIT);
        }
    }

    /** Whether the run was waiting for a slot when it was last seen. */
    boolean isWaiting() {
        return place != null;
    }

    /** Fetches the summary, and says so whenever the run's place in line has changed. */
    private Answer<RunSummary> look(ProgressLine progress) {
        Answer<RunSummary> answer = board.get(ApiPath.ofRun(id, ""), RunSummary.class);
        String now = answer.first("status").orElse("").equals("queued") ? placeInLine() : null;
        if (now != null && !now.equals(place)) {
            progress.clear();
            Output.remark("Run " + id + " is " + now + ".");
        }
        place = now;
        return answer;
    }

    private @Nullable String placeInLine() {
        QueueState queue = board.get(new ApiPath("queue"), QueueState.class).value();
        return queue.waiting().stream()
                .filter(entry -> entry.run().equals(id))
                .map(entry -> QueueWords.waiting(entry, queue))
                .findFirst()
                .orElse(null);
    }

    private static void draw(ProgressLine progress, RunSummary run) {
        Counts counts = run.counts();
        progress.draw(
                counts.total() - counts.running() - counts.noResult(),
                run.knownTests(),
                run.status() == RunStatus.QUEUED
                        ? "waiting in the queue"
                        : run.status() == RunStatus.PAUSED ? "paused in the debugger" : RunWords.counts(run));
    }

    /** Makes a call that is safe to repeat, again and again while the board is away. */
    <T> T persist(Supplier<T> call) {
        return persist(call, OUTAGE);
    }

    <T> T persist(Supplier<T> call, TimeLimit outage) {
        return persist(call, () -> false, () -> {}, outage);
    }

    private <T> T persist(Supplier<T> call, BooleanSupplier enough, Runnable beforeRemark, TimeLimit outage) {
        BooleanSupplier tooLong = outage.start();
        for (boolean first = true; ; first = false) {
            try {
                return call.get();
            } catch (BoardFailure failure) {
                // A container that is deploying the application anew has nothing at its address for a while.
                boolean mayPass = failure.mayPass() || (isWaiting() && failure.isNothingThere());
                if (!mayPass || tooLong.getAsBoolean() || enough.getAsBoolean()) {
                    throw failure;
                }
                if (first) {
                    beforeRemark.run();
                    Output.remark(
                            "The board is away; trying again for up to " + outage.text() + ". " + failure.getMessage());
                }
                interruption.pause(LONGEST_PAUSE_MILLIS);
            }
        }
    }
}
