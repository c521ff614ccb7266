package dev.runboard.publishing;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunSummary;
import dev.runboard.notification.Bulletins;
import dev.runboard.runs.Runs;
import dev.runboard.store.DiskFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Notification;
import java.net.URI;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Records how publications end, and tells of those that fail. */
final class Outcomes {
    private static final int LONGEST_CAUSE = 400;
    private static final int LONGEST_ADDRESS = 4_000;

    private final Runs runs;
    private final Bulletins bulletins;
    private final Clock clock;

    Outcomes(Runs runs, Bulletins bulletins, Clock clock) {
        this.runs = runs;
        this.bulletins = bulletins;
        this.clock = clock;
    }

    static @Nullable Publication publicationOf(RunSummary run) {
        return requireNonNull(run.standing()).publication();
    }

    void published(RunSummary accepted, @Nullable URI address) {
        String location = address == null || address.toString().length() > LONGEST_ADDRESS ? null : address.toString();
        settle(accepted, PublicationState.PUBLISHED, location, null);
    }

    void failed(RunSummary accepted, String problem) {
        RunSummary run = settle(accepted, PublicationState.FAILED, null, problem);
        // The news is of the ending that was to be published, even if the run has come back to life.
        bulletins.post(Notification.publishFailed(run.live() ? accepted : run, problem));
    }

    private RunSummary settle(
            RunSummary accepted, PublicationState state, @Nullable String location, @Nullable String problem) {
        String by = requireNonNull(publicationOf(accepted)).by();
        return runs.decisions().settle(accepted, new Publication(state, clock.millis(), by, location, problem));
    }

    /** What viewers are told. All but a refusal goes to the log in full. */
    String problemOf(RunSummary run, Throwable thrown) {
        if (thrown instanceof Refusal) {
            return String.valueOf(thrown.getMessage());
        }
        Notices.LOG.log(System.Logger.Level.WARNING, "Run " + run.id() + " was not published", thrown);
        if (thrown instanceof OutOfMemoryError) {
            return "The application ran out of memory over the report. Raise -Xmx, and publish it again.";
        }
        String cause = runs.mask(run.id(), thrown.getClass().getSimpleName() + ": " + DiskFault.reason(thrown));
        return "The report was not delivered ("
                + (cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "…" : cause)
                + "). The application's log has more, under dev.runboard. Mend that, and publish it again.";
    }
}
