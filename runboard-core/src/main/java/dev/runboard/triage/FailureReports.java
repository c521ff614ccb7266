package dev.runboard.triage;

import dev.runboard.capture.Text;
import dev.runboard.model.Attachment;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Entity;
import dev.runboard.model.Failure;
import dev.runboard.model.Fault;
import dev.runboard.model.LogLine;
import dev.runboard.model.Note;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourceExcerpt;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StackPart;
import dev.runboard.model.StackPartKind;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import dev.runboard.runs.RunView;
import dev.runboard.triage.FailureReport.AttemptRow;
import dev.runboard.triage.FailureReport.FileRow;
import dev.runboard.triage.FailureReport.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link FailureReport} from a test's detail. */
public final class FailureReports {
    private static final int MOST_OUTPUT = 20_000;
    private static final int MESSAGE_LENGTH = 300;
    private static final int LINES_AROUND = 3;

    private final RunSummary run;
    private final List<Entity> detail;

    private FailureReports(RunSummary run, List<Entity> detail) {
        this.run = run;
        this.detail = detail;
    }

    /** Of the test or fault that {@code wanted} names, or else of the run's first. */
    public static FailureReport of(RunView view, @Nullable String wanted) {
        RunOutline run = new RunOutline(view);
        Entity chosen = FailureChoice.in(run, wanted);
        return chosen instanceof TestCase test
                ? new FailureReports(run.summary(), run.detailOf(test)).of(test)
                : of(run.summary(), (Fault) chosen);
    }

    private static FailureReport of(RunSummary run, Fault fault) {
        return new FailureReport(
                run.id(),
                run.suite(),
                fault.id(),
                null,
                null,
                null,
                fault.name(),
                Outcome.FAILED,
                withOwnFrames(fault.failure()),
                null,
                List.of(),
                0,
                List.of(),
                "",
                List.of(),
                List.of(),
                Rerun.of(run, fault.name(), fault.failure()));
    }

    private FailureReport of(TestCase test) {
        List<Attempt> attempts = all(Attempt.class).toList();
        Attempt shown = attempts.stream()
                .max(Comparator.comparing((Attempt each) -> each.status() == AttemptStatus.FAILED)
                        .thenComparing(each -> each.status() != AttemptStatus.PASSED)
                        .thenComparing(Attempt::number))
                .orElseThrow();
        Failure failure = shown.failure() != null
                ? shown.failure()
                : all(Step.class)
                        .filter(step -> step.attempt() == shown.id())
                        .map(Step::failure)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        StepRows steps = new StepRows(detail, shown);
        return new FailureReport(
                run.id(),
                run.suite(),
                test.id(),
                test.identity(),
                test.variant(),
                test.parameters(),
                test.name(),
                test.outcome(),
                failure == null ? null : withOwnFrames(failure),
                failure == null ? null : around(failure.source()),
                steps.rows(),
                steps.omitted(),
                all(Note.class)
                        .filter(note -> note.attempt() == shown.id())
                        .map(note -> new Value(note.label(), note.value()))
                        .toList(),
                outputOf(shown),
                all(Attachment.class)
                        .filter(file -> file.attempt() == shown.id())
                        .map(file -> new FileRow(file.name(), "api/runs/" + run.id() + "/attachments/" + file.file()))
                        .toList(),
                attempts.stream().map(FailureReports::row).toList(),
                Rerun.of(run, test, failure));
    }

    private <T> Stream<T> all(Class<T> kind) {
        return detail.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static AttemptRow row(Attempt attempt) {
        return new AttemptRow(
                attempt.number(),
                attempt.status(),
                attempt.endedAt() == null ? null : Long.valueOf(attempt.endedAt() - attempt.startedAt()),
                attempt.failure() == null
                        ? attempt.reason()
                        : Text.cut(attempt.failure().message(), MESSAGE_LENGTH));
    }

    private String outputOf(Attempt attempt) {
        String text = all(LogLine.class)
                .filter(line -> line.attempt() == attempt.id())
                .map(line -> line.text().endsWith("\n") ? line.text() : line.text() + "\n")
                .collect(Collectors.joining());
        if (text.length() <= MOST_OUTPUT) {
            return text;
        }
        int from = text.offsetByCodePoints(text.length() - MOST_OUTPUT, 1);
        return "(" + from + " earlier characters are left out)\n" + text.substring(from);
    }

    private @Nullable SourceExcerpt around(@Nullable SourcePointer place) {
        if (place == null) {
            return null;
        }
        for (SourceExcerpt source : all(SourceExcerpt.class).toList()) {
            int at = place.line() - source.firstLine();
            if (source.file().equals(place.file())
                    && at >= 0
                    && at < source.lines().size()) {
                int from = Math.max(0, at - LINES_AROUND);
                int to = Math.min(source.lines().size(), at + LINES_AROUND + 1);
                return new SourceExcerpt(
                        source.id(),
                        source.file(),
                        source.firstLine() + from,
                        source.lines().subList(from, to));
            }
        }
        return null;
    }

    private static Failure withOwnFrames(Failure failure) {
        if (failure.stack() == null || failure.parts() == null) {
            return failure;
        }
        List<String> lines = List.of(failure.stack().split("\n", -1));
        List<String> own = new ArrayList<>();
        int at = 0;
        for (StackPart part : failure.parts()) {
            if (part.kind() != StackPartKind.FRAMEWORK) {
                own.addAll(lines.subList(at, at + part.lines()));
            }
            at += part.lines();
        }
        return new Failure(
                        failure.kind(),
                        failure.message(),
                        failure.type(),
                        failure.check(),
                        failure.expected(),
                        failure.actual(),
                        failure.hint(),
                        failure.source(),
                        String.join("\n", own))
                .withJudgement(failure.judgement());
    }
}
