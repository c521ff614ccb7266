package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.Text;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import dev.runboard.model.Judgement;
import dev.runboard.model.SourceExcerpt;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepStatus;
import dev.runboard.model.TestCase;
import dev.runboard.triage.FailureReport;
import dev.runboard.triage.FailureReport.StepRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One failure in words: first what is wrong and where, then what led to it, and last how to run it again. */
public final class FailureWords {
    private static final int LONGEST_VALUE = 300;
    private static final int DEEPEST = 20;

    private FailureWords() {}

    public static String of(FailureReport report, String mount) {
        StringBuilder words = new StringBuilder(SafeText.oneLine(
                        TestCase.nameOf(requireNonNullElse(report.identity(), report.name()), report.variant())))
                .append(": " + RunWords.label(report.outcome()) + " in run " + report.run() + "\n");
        section(words, "Parameters", RunWords.values(report.parameters()));
        Failure failure = report.failure();
        if (failure != null) {
            section(words, "Message", Stream.of(failure.message(), requireNonNullElse(failure.hint(), "")));
            section(
                    words,
                    "Exception",
                    Stream.ofNullable(failure.type())
                            .filter(type ->
                                    !requireNonNullElse(failure.stack(), "").contains(type)));
            section(words, "Judge", Stream.ofNullable(failure.judgement()).map(Judgement::inWords));
            section(words, "Expected", Stream.ofNullable(failure.expected()).map(FailureWords::whole));
            section(words, "Actual", Stream.ofNullable(failure.actual()).map(FailureWords::whole));
            section(
                    words,
                    "Source",
                    Stream.ofNullable(failure.source()).flatMap(place -> source(place, report.source())));
        }
        section(
                words,
                report.omittedSteps() == 0 ? "Steps" : "Steps, without " + report.omittedSteps() + " others",
                report.steps().stream().map(FailureWords::step));
        section(words, "Stack", Stream.ofNullable(failure == null ? null : failure.stack()));
        section(words, "Notes", report.notes().stream().map(FailureWords::value));
        section(words, "Output", Stream.of(report.output()));
        section(
                words,
                "Attachments",
                report.attachments().stream().map(file -> file.name() + ": " + mount + "/" + file.path()));
        section(
                words,
                "Attempts",
                report.attempts().stream()
                        .map(attempt -> attempt.number() + ". " + RunWords.label(attempt.status())
                                + (attempt.millis() == null ? "" : " in " + RunWords.duration(attempt.millis()))
                                + (attempt.message() == null ? "" : ": " + SafeText.oneLine(attempt.message()))));
        section(words, "Run it again", report.rerun().stream());
        return words.toString();
    }

    private static void section(StringBuilder words, String title, Stream<String> parts) {
        String body = parts.filter(part -> !part.isBlank()).collect(Collectors.joining("\n"));
        if (!body.isEmpty()) {
            words.append('\n')
                    .append(title)
                    .append('\n')
                    .append(body.stripTrailing().indent(2));
        }
    }

    private static Stream<String> source(SourcePointer place, @Nullable SourceExcerpt excerpt) {
        List<String> lines = new ArrayList<>(List.of(place.file() + ":" + place.line()));
        for (int i = 0; excerpt != null && i < excerpt.lines().size(); i++) {
            int number = excerpt.firstLine() + i;
            lines.add(String.format(
                    Locale.ROOT,
                    "%s %4d | %s",
                    number == place.line() ? ">" : " ",
                    number,
                    excerpt.lines().get(i)));
        }
        return lines.stream();
    }

    private static String step(StepRow step) {
        List<String> below = new ArrayList<>();
        step.read().forEach(value -> below.add("read " + value(value)));
        for (Comparison check : step.failedChecks()) {
            below.add("failed check: " + failedCheck(check));
        }
        if (step.failedChecks().isEmpty() && step.message() != null && step.status() != StepStatus.NOT_REACHED) {
            below.add(Text.cut(step.message(), LONGEST_VALUE));
        }
        String indent = "  ".repeat(Math.min(DEEPEST, step.depth()));
        return "%-12s %s%s".formatted(RunWords.label(step.status()), indent, SafeText.oneLine(step.name()))
                + below.stream()
                        .map(line -> "\n" + " ".repeat(15) + indent + SafeText.oneLine(line))
                        .collect(Collectors.joining());
    }

    private static String failedCheck(Comparison check) {
        Judgement judged = check.judgement();
        if (judged == null) {
            return check.name() + " " + check.operator() + " " + brief(check.expected()) + ", but was "
                    + brief(check.actual());
        }
        return "judge, by the rubric " + Text.cut(judged.rubric(), LONGEST_VALUE) + ": "
                + Text.cut(requireNonNullElse(judged.reasoning(), "no verdict"), LONGEST_VALUE);
    }

    private static String value(FailureReport.Value value) {
        return value.name() + " = " + brief(value.value());
    }

    private static String brief(@Nullable JsonNode value) {
        return Text.cut(String.valueOf(value), LONGEST_VALUE);
    }

    /** Text of one line keeps its quotes, which show spaces at its ends and tell "1" from 1. */
    private static String whole(JsonNode value) {
        return value.isTextual() && value.asText().strip().contains("\n") ? value.asText() : value.toPrettyString();
    }
}
