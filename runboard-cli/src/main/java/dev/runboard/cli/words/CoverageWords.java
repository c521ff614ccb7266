package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.SliceCounts;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts what a run says of a model's slices into the page's words. */
public final class CoverageWords {
    private CoverageWords() {}

    public static String of(Coverage coverage) {
        Table table = new Table("SLICE", "STATE", "SPECS", "NOT PASSED");
        for (SliceCoverage slice : coverage.slices()) {
            table.add(
                    slice.name(),
                    state(slice.state()),
                    slice.omitted() == null
                            ? slice.specifications().size()
                            : slice.specifications().size() + " and " + slice.omitted() + " unlisted",
                    slice.specifications().stream()
                            .filter(result -> result.outcome() != Outcome.PASSED)
                            .sorted(Comparator.comparing(result -> result.outcome() != Outcome.FAILED))
                            .map(CoverageWords::result)
                            .collect(Collectors.joining("; ")));
        }
        RunSummary run = coverage.run();
        return (coverage.slices().isEmpty() ? "" : table + "\n")
                + SafeText.oneLine(coverage.model()) + ": " + counts(coverage.counts()) + "\n"
                + (run == null
                        ? "No run can prove this model."
                        : "By run " + run.id() + " of " + RunWords.facts(run).get("Started") + ", "
                                + RunWords.headline(run))
                + otherRuns(coverage);
    }

    private static String otherRuns(Coverage coverage) {
        String ids = coverage.slices().stream()
                .flatMap(slice -> slice.specifications().stream())
                .flatMap(result -> Stream.ofNullable(result.run()))
                .distinct()
                .collect(Collectors.joining(", "));
        return ids.isEmpty() ? "" : "\nWhat it could not run is from " + ids + ".";
    }

    private static String result(SpecificationResult result) {
        Outcome outcome = result.outcome();
        String how = result.pending() ? "pending" : outcome == null ? "not run" : RunWords.label(outcome);
        return requireNonNullElse(result.name(), result.identity()) + " (" + how
                + (result.run() == null ? "" : " in run " + result.run())
                + (result.message() == null ? "" : ": " + result.message()) + ")";
    }

    private static String state(SliceState state) {
        return state == SliceState.UNSPECIFIED ? "no specification" : RunWords.label(state);
    }

    private static String counts(SliceCounts counts) {
        return Stream.of(
                        counts.passed() + " of " + ModelWords.slices(counts.total()) + " passed",
                        part(counts.passedOnRetry(), "passed on retry"),
                        part(counts.failed(), "failed"),
                        part(counts.running(), "running"),
                        part(counts.notRun(), "not run"),
                        part(counts.unspecified(), "with no specification"),
                        part(counts.hotspots(), "with a hotspot"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String part(int count, String what) {
        return count == 0 ? "" : count + " " + what;
    }
}
