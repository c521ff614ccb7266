package dev.runboard.cli.eventmodel;

import dev.runboard.cli.words.ModelWords;
import dev.runboard.cli.words.RunWords;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.SliceCounts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Holds the board's counts against what a build asks for. */
final class CoverageGate {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** What can fail a build. */
    enum Condition {
        FAILED,
        DRIFT,
        HOTSPOTS,
        RETRIED;

        Optional<String> objection(SliceCounts counts) {
            return switch (this) {
                case FAILED -> ifAny("Failed", counts.failed());
                case DRIFT -> ifAny("In drift", counts.notRun() + counts.unspecified());
                case HOTSPOTS -> ifAny("With a hotspot", counts.hotspots());
                case RETRIED -> ifAny("Passed only on retry", counts.passedOnRetry());
            };
        }

        private static Optional<String> ifAny(String what, int slices) {
            return slices == 0 ? Optional.empty() : Optional.of(what + ": " + ModelWords.slices(slices) + ".");
        }
    }

    @Option(
            names = "--fail-on",
            split = ",",
            paramLabel = "WHAT",
            converter = ConditionConverter.class,
            description = "Exits with 1 if a slice has any of: failed, drift, hotspots, retried.")
    List<Condition> conditions = new ArrayList<>();

    @Option(
            names = "--min",
            paramLabel = "PERCENT",
            converter = PercentConverter.class,
            description = "Exits with 1 unless this share of all slices has passed.")
    @Nullable
    BigDecimal least;

    boolean isSet() {
        return !conditions.isEmpty() || least != null;
    }

    /** Why the build fails; empty if it does not. */
    List<String> objections(Coverage coverage) {
        Optional<String> lack = lackOfEvidence(coverage);
        if (lack.isPresent()) {
            return List.of(lack.get());
        }
        SliceCounts counts = coverage.counts();
        List<String> objections = conditions.stream()
                .distinct()
                .flatMap(condition -> condition.objection(counts).stream())
                .collect(Collectors.toCollection(ArrayList::new));
        int covered = counts.passed() + counts.passedOnRetry();
        BigDecimal total = BigDecimal.valueOf(counts.total());
        BigDecimal hundredfold = HUNDRED.multiply(BigDecimal.valueOf(covered));
        if (least != null && hundredfold.compareTo(least.multiply(total)) < 0) {
            objections.add(covered + " of " + ModelWords.slices(counts.total()) + " passed, which is "
                    + hundredfold.divide(total, 1, RoundingMode.DOWN) + "%, and --min asks for " + least.toPlainString()
                    + "%.");
        }
        return objections;
    }

    private static Optional<String> lackOfEvidence(Coverage coverage) {
        RunSummary run = coverage.run();
        SliceCounts counts = coverage.counts();
        if (counts.total() == 0) {
            return Optional.of("The model has no slices. Push one that has.");
        }
        if (run == null) {
            return Optional.of(
                    "No run can prove this model. Run its specifications on this board, or import their results.");
        }
        if (run.live()) {
            return Optional.of("Run " + run.id() + " has not ended. Add --wait, or give it more time.");
        }
        if (run.status() != RunStatus.PASSED && run.status() != RunStatus.FAILED) {
            return Optional.of(
                    "Run " + run.id() + " is " + RunWords.label(run.status()) + ", so it is no proof. Run it again.");
        }
        if (counts.passed() + counts.passedOnRetry() + counts.failed() == 0) {
            return Optional.of("Run " + run.id()
                    + " has no result for any slice. Run their specifications, or choose another run with --run.");
        }
        return Optional.empty();
    }

    static final class ConditionConverter implements ITypeConverter<Condition> {
        @Override
        public Condition convert(String word) {
            return Stream.of(Condition.values())
                    .filter(condition -> condition.name().equalsIgnoreCase(word.strip()))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException(
                            "\"" + word + "\" is unknown. Use failed, drift, hotspots or retried."));
        }
    }

    static final class PercentConverter implements ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            if (!text.matches("(100(\\.0{1,9})?|[0-9]{1,2}(\\.[0-9]{1,9})?)%?")) {
                throw new TypeConversionException(
                        "\"" + text + "\" is not a percentage. Give a number from 0 to 100, such as 80.");
            }
            if (text.matches("0\\.0*[1-9][0-9]*")) {
                throw new TypeConversionException(
                        "\"" + text + "\" looks like a fraction. Write 80 for 80%, or " + text + "% if you mean that.");
            }
            return new BigDecimal(text.replace("%", ""));
        }
    }
}
