package dev.runboard.cli.workers;

import dev.runboard.wire.WorkerLoss;
import dev.runboard.worker.Reply;
import java.util.Optional;

/** What came of an order. A worker that has not answered is dead. */
public sealed interface Outcome {
    record Answered(Reply reply) implements Outcome {}

    record Lost(WorkerLoss loss) implements Outcome {}

    record NotStarted(String reason) implements Outcome {}

    /** The runner ended it, on a cancel or at its own end. */
    record Stopped() implements Outcome {}

    /** Why the order was not even begun. */
    default Optional<String> refusal() {
        if (this instanceof Answered answered && answered.reply() instanceof Reply.Refused refused) {
            return Optional.of(refused.reason());
        }
        return this instanceof NotStarted notStarted ? Optional.of(notStarted.reason()) : Optional.empty();
    }
}
