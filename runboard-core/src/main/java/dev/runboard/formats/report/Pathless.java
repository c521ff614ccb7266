package dev.runboard.formats.report;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.model.Checkout;
import java.util.regex.Pattern;

/** Leaves out where a checkout lies on its machine, which is of no use to a report's readers and may name a person. */
final class Pathless {
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z]:[/\\\\]");

    private Pathless() {}

    static Envelope of(Envelope entry) {
        if (!(entry.event() instanceof RunOpened run) || run.checkout() == null) {
            return entry;
        }
        RunOpened without = new RunOpened(
                run.suite(),
                run.environment(),
                run.origin(),
                run.queued(),
                of(run.checkout()),
                run.tag(),
                run.partial(),
                run.joint(),
                run.release(),
                run.variant(),
                run.collection(),
                run.parameters(),
                run.debug(),
                run.runner());
        return new Envelope(entry.seq(), entry.publisher(), entry.n(), entry.at(), without);
    }

    private static Checkout of(Checkout code) {
        String repository = code.repository();
        boolean isPath = repository != null && ABSOLUTE.matcher(repository).lookingAt();
        return new Checkout(isPath ? null : repository, null, code.branch(), code.commit(), code.edits(), code.start());
    }
}
