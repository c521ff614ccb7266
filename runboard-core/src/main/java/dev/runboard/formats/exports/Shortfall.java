package dev.runboard.formats.exports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.formats.Mark;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Something that keeps a run from passing and is no test. Other tools count only tests, so it is exported as one that
 * failed, and the export is never greener than the run.
 */
record Shortfall(Mark mark, String name, Failure failure) {
    static List<Shortfall> of(ReducedRun run) {
        List<Shortfall> all = new ArrayList<>();
        run.faults().forEach(fault -> all.add(new Shortfall(Mark.FAULT, fault.name(), fault.failure())));
        RunSummary summary = run.summary();
        RunStatus status = summary.status();
        if (status != RunStatus.PASSED && status != RunStatus.FAILED) {
            String reason = requireNonNullElse(summary.reason(), "The run was exported before it had ended.");
            all.add(new Shortfall(
                    status == RunStatus.CANCELLED ? Mark.CANCELLED_RUN : Mark.NO_VERDICT,
                    "The run is " + status.name().toLowerCase(Locale.ROOT),
                    Failure.of(FailureKind.ERROR, reason)));
        }
        if (status == RunStatus.FAILED && all.isEmpty() && summary.counts().failed() == 0) {
            all.add(new Shortfall(
                    Mark.FAULT, "The build failed", Failure.of(FailureKind.ERROR, String.valueOf(summary.reason()))));
        }
        return all;
    }
}
