package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.triage.FailingTests;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What keeps a run from passing, as a table for a terminal or for Markdown. */
public final class FailureList {
    /** A lost worker has no id, but the test that it was in has. */
    private record Row(
            @Nullable Long id, String what, @Nullable String why) {}

    private final FailingTests failing;
    private final List<Row> rows = new ArrayList<>();

    public FailureList(FailingTests failing) {
        this.failing = failing;
        failing.faults()
                .forEach(fault -> rows.add(new Row(fault.id(), "Outside any test: " + fault.name(), fault.message())));
        for (FailingTests.LostWorker worker : failing.lostWorkers()) {
            rows.add(new Row(null, "Lost worker: " + worker.name(), worker.reason()));
            worker.tests()
                    .forEach(test ->
                            rows.add(new Row(test.id(), nameOf(test), "Was running in " + worker.name() + ".")));
        }
        failing.tests().forEach(test -> rows.add(new Row(test.id(), nameOf(test), test.message())));
        failing.unfinished()
                .forEach(test -> rows.add(new Row(
                        test.id(),
                        nameOf(test),
                        "No result: " + requireNonNullElse(test.message(), "it began and never finished."))));
    }

    private static String nameOf(TestCase test) {
        return TestCase.nameOf(test.identity(), test.variant());
    }

    /** Empty if nothing failed. */
    public String table() {
        if (rows.isEmpty()) {
            return "";
        }
        Table table = new Table("ID", "TEST", "MESSAGE");
        rows.forEach(row -> table.add(row.id(), row.what(), row.why()));
        return ComparisonWords.causes(failing.causes()) + "\n" + table + errorTails() + shown()
                + "\nFor all about one: runboard failing-spec --run "
                + failing.summary().id() + " ID\n";
    }

    private String errorTails() {
        StringBuilder words = new StringBuilder();
        for (FailingTests.LostWorker worker : failing.lostWorkers()) {
            String tail = worker.errorTail();
            if (tail != null) {
                words.append("\nThe end of the standard error of " + SafeText.oneLine(worker.name()) + ":\n");
                tail.lines().forEach(line -> words.append("  " + SafeText.oneLine(line) + "\n"));
            }
        }
        return words.toString();
    }

    private String shown() {
        return failing.tests().size() == failing.total()
                ? ""
                : "\nThese are " + failing.tests().size() + " of the " + failing.total() + " tests that failed.\n";
    }

    /** The whole run, for a CI job's summary, with a {@code note} of the command's own that may be empty. */
    public String markdown(String page, String note) {
        RunSummary run = failing.summary();
        StringBuilder text = new StringBuilder("### ")
                .append(run.status() == RunStatus.PASSED ? "✅ " : "❌ ")
                .append(SafeText.markdown(run.suite()))
                .append(": ")
                .append(RunWords.label(run.status()))
                .append("\n\n")
                .append(RunWords.counts(run))
                .append(run.reason() == null ? "" : ". " + SafeText.markdown(run.reason()))
                .append(note.isEmpty() ? "" : " " + SafeText.markdown(note))
                .append("\n\n");
        RunWords.facts(run)
                .forEach((name, value) ->
                        text.append(value.isEmpty() ? "" : "- " + name + ": " + SafeText.markdown(value) + "\n"));
        if (!rows.isEmpty()) {
            text.append("\n| Failure | Message |\n|---|---|\n");
            rows.forEach(row -> text.append("| " + cell(row.what()) + " | " + cell(row.why()) + " |\n"));
        }
        return text + shown() + "\n[Open the run](<" + page + ">)\n";
    }

    private static String cell(@Nullable String text) {
        return SafeText.markdown(text == null ? null : Text.cut(text, 400));
    }
}
