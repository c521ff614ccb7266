package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.wire.RunnerDetail;
import dev.runboard.wire.RunnerEntry;
import java.util.List;
import java.util.stream.Collectors;

/** Resident runners, for a reader. */
public final class RunnerWords {
    private RunnerWords() {}

    public static String table(List<RunnerEntry> runners) {
        if (runners.isEmpty()) {
            return "No runners. \"runboard resident\" in a project starts one.";
        }
        Table table = new Table("ID", "SUITE", "STATE", "TESTS", "MODES", "ENVIRONMENT", "CHECKOUT");
        StringBuilder reasons = new StringBuilder();
        for (RunnerEntry runner : runners) {
            table.add(
                    runner.id(),
                    runner.suite(),
                    RunWords.label(runner.state()),
                    runner.tests(),
                    runner.warm() ? "cold, warm" : "cold",
                    requireNonNullElse(runner.environment(), "unverified"),
                    runner.checkout() == null ? null : runner.checkout().path());
            if (runner.whyNot() != null) {
                reasons.append('\n').append(SafeText.oneLine(runner.whyNot()));
            }
        }
        return table.toString() + reasons;
    }

    /** An identity is to be copied, so it is never cut to fit a column. */
    public static String tests(RunnerDetail detail) {
        return table(List.of(detail.runner())).stripTrailing() + "\n\n"
                + detail.tests().stream()
                        .map(test -> SafeText.oneLine(test.identity()))
                        .collect(Collectors.joining("\n"));
    }
}
