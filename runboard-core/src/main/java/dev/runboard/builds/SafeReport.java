package dev.runboard.builds;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import dev.runboard.wire.BuildError;
import dev.runboard.wire.BuildReport;
import org.jspecify.annotations.Nullable;

/** Masks a report and bounds its size. The reporter does so before sending, and the board by its own settings. */
public final class SafeReport {
    private static final int MOST_ERRORS = 50;
    private static final int MOST_OMITTED = 1_000_000;
    private static final int MOST_NAME = 500;
    private static final int MOST_MESSAGE = 2_000;
    private static final int MOST_OUTPUT = 16_000;

    private final EventMasker masker;

    private SafeReport(EventMasker masker) {
        this.masker = masker;
    }

    public static BuildReport of(BuildReport report, Masking masking) {
        SafeReport safe = new SafeReport(masking.newMasker());
        // A secret found late in the report may also stand earlier in it.
        BuildReport once = safe.copy(report);
        return once.equals(report) ? report : safe.copy(report);
    }

    private BuildReport copy(BuildReport report) {
        Checkout from = report.checkout();
        int omitted = Math.max(0, Math.min(MOST_OMITTED, requireNonNullElse(report.omittedErrors(), 0)))
                + Math.max(0, report.errors().size() - MOST_ERRORS);
        return new BuildReport(
                text(report.suite(), MOST_NAME),
                from == null
                        ? null
                        : new Checkout(
                                name(from.repository()), name(from.path()), name(from.branch()), name(from.commit())),
                report.state(),
                report.reporter(),
                report.startedAt(),
                report.endedAt(),
                report.builtAt(),
                report.errors().stream()
                        .limit(MOST_ERRORS)
                        .map(error -> new BuildError(
                                name(error.file()), error.line(), error.column(), text(error.message(), MOST_MESSAGE)))
                        .toList(),
                omitted == 0 ? null : omitted,
                report.output() == null ? null : end(masker.mask(report.output())));
    }

    private @Nullable String name(@Nullable String name) {
        return name == null ? null : text(name, MOST_NAME);
    }

    private String text(String text, int most) {
        return Text.cut(masker.mask(text), most);
    }

    private static String end(String output) {
        if (output.length() <= MOST_OUTPUT) {
            return output;
        }
        int from = output.length() - MOST_OUTPUT + 1;
        return "…" + output.substring(Character.isLowSurrogate(output.charAt(from)) ? from + 1 : from);
    }
}
