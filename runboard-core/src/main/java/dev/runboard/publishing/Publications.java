package dev.runboard.publishing;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.notification.Bulletins;
import dev.runboard.runs.Decisions;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishAnswers;
import dev.runboard.wire.PublishOutcome;
import dev.runboard.wire.PublishRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes requests to publish. It decides each run while the index holds it still, so that only one request is first. */
public final class Publications implements AutoCloseable {
    private final Decisions decisions;
    private final Dispatch dispatch;
    private final Clock clock;

    /** Takes up what was pending. A report that the sink may have already has failed: it is not sent again unasked. */
    public Publications(
            Runs runs,
            Freezer freezer,
            Supplier<Destination> sink,
            HandoverMark mark,
            Bulletins bulletins,
            Duration timeout,
            Clock clock,
            ThreadFactory threads) {
        this.decisions = runs.decisions();
        this.clock = clock;
        Outcomes outcomes = new Outcomes(runs, bulletins, clock);
        dispatch = new Dispatch(runs, freezer, sink, mark, outcomes, timeout, clock, threads);
        freezer.discard();
        decisions.pendingPublications().stream()
                .sorted(Comparator.comparing(mark::wasSurelyUnsent).thenComparingLong(HandoverMark::requestedAt))
                .forEach(run -> {
                    if (mark.wasSurelyUnsent(run)) {
                        dispatch.add(run);
                    } else {
                        outcomes.failed(
                                run,
                                "The application stopped before the report was known to have arrived. Publish it again.");
                    }
                });
    }

    /** Answers at once. A run that is refused does not stop the others. */
    public PublishAnswers request(PublishRequest request, @Nullable String by) {
        int count = request.runs().size();
        if (count == 0 || count > PublishRequest.MOST_RUNS) {
            throw Refusal.ofField(
                    "runs",
                    "\"runs\" has " + count + " ids. Name from 1 to " + PublishRequest.MOST_RUNS + " at a time.");
        }
        return new PublishAnswers(
                request.runs().stream().map(id -> answer(id, by)).toList());
    }

    private synchronized PublishAnswer answer(String id, @Nullable String by) {
        String noRoom = dispatch.whyNoRoom();
        AtomicBoolean first = new AtomicBoolean();
        try {
            RunSummary run = decisions.publication(id, known -> {
                first.set(isWanted(known, noRoom));
                return first.get() ? new Publication(PublicationState.PENDING, clock.millis(), by, null, null) : null;
            });
            Publication publication = requireNonNull(Outcomes.publicationOf(run));
            if (first.get()) {
                dispatch.add(run);
                return new PublishAnswer(id, PublishOutcome.ACCEPTED, publication, null);
            }
            boolean pending = publication.state() == PublicationState.PENDING;
            return new PublishAnswer(
                    id, pending ? PublishOutcome.PENDING : PublishOutcome.PUBLISHED, publication, null);
        } catch (Refusal refusal) {
            return new PublishAnswer(id, PublishOutcome.REFUSED, null, refusal.getMessage());
        }
    }

    /** False if an earlier request has seen to it. */
    private static boolean isWanted(RunSummary run, @Nullable String noRoom) {
        Standing standing = requireNonNull(run.standing());
        if (standing.publication() != null && standing.publication().state() != PublicationState.FAILED) {
            return false;
        }
        if (!standing.publishable()) {
            throw new Refusal(Kind.CONFLICT, requireNonNull(standing.whyNot()));
        }
        if (noRoom != null) {
            throw new Refusal(Kind.BUSY, noRoom);
        }
        return true;
    }

    /** For the board's timer: gives up on a sink that is overdue. */
    public void tend() {
        dispatch.tend();
    }

    @Override
    public void close() {
        dispatch.close();
    }
}
