package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.TestCase;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.wire.FailingStreak;
import dev.runboard.wire.ResultTally;
import dev.runboard.wire.RunMention;
import dev.runboard.wire.SuiteTrend;
import dev.runboard.wire.TestHistory;
import dev.runboard.wire.TestResult;
import dev.runboard.wire.TrendPoint;
import dev.runboard.wire.VariantRank;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Histories, trends and the flaky ledger in words. */
public final class TrendWords {
    private static final int SHORT_COMMIT = 7;

    private TrendWords() {}

    public static String history(TestHistory history) {
        ResultTally tally = history.tally();
        List<String> parts = new ArrayList<>();
        parts.add(RunWords.joined(history.suite() + ":", TestCase.nameOf(history.identity(), history.variant()))
                + (tally.passRate() == null
                        ? ""
                        : "\nPass rate " + percent(tally.passRate()) + " over the latest runs (" + tally.runs() + "): "
                                + tally.passed() + " passed, " + tally.passedOnRetry() + " passed on retry, "
                                + tally.failed() + " failed.")
                + (tally.medianMillis() == null ? "" : " A pass takes " + duration(tally.medianMillis()) + ".") + "\n");
        if (history.streak() != null) {
            parts.add(streak(history.streak()));
        }
        if (!history.variants().isEmpty()) {
            Table ranking = new Table("VARIANT", "PASS RATE", "MEDIAN", "RUNS", "ON RETRY", "FAILED");
            for (VariantRank rank : history.variants()) {
                ResultTally own = rank.tally();
                ranking.add(
                        requireNonNullElse(rank.variant(), "(none)"),
                        percent(own.passRate()),
                        duration(own.medianMillis()),
                        own.runs(),
                        own.passedOnRetry(),
                        own.failed());
            }
            parts.add(ranking.toString());
        }
        Table table = new Table(
                "RUN", "STARTED", "OUTCOME", "TOOK", "CODE", history.variants().isEmpty() ? "" : "VARIANT");
        for (TestResult result : history.results()) {
            table.add(
                    result.run().id(),
                    RunWords.time(result.run().at()),
                    RunWords.label(result.outcome()),
                    duration(result.millis()),
                    code(result.run()),
                    Stream.concat(Stream.ofNullable(result.variant()), RunWords.values(result.parameters()))
                            .collect(Collectors.joining(", ")));
        }
        if (!history.results().isEmpty()) {
            parts.add(table.toString());
        }
        parts.add("Results: " + history.results().size() + " of " + history.total() + "." + behind(history.indexing()));
        return String.join("\n", parts);
    }

    private static String streak(FailingStreak streak) {
        RunMention first = streak.firstFailure().run();
        TestResult pass = streak.lastPass();
        return "Failures in a row: " + streak.failures() + ".\n  First failure  "
                + RunWords.joined(first.id(), code(first)) + "\n"
                + (pass == null
                        ? "  No stored run of this branch passed it.\n"
                        : "  Last pass      " + RunWords.joined(pass.run().id(), code(pass.run())) + "\n");
    }

    public static String trend(SuiteTrend trend) {
        Table table = new Table("RUN", "STARTED", "PASS RATE", "TESTS", "FAILED", "ON RETRY", "TOOK", "CODE");
        for (TrendPoint point : trend.points()) {
            table.add(
                    point.run().id(),
                    RunWords.time(point.run().at()),
                    percent(point.passRate()),
                    point.counts().total(),
                    point.counts().failed(),
                    point.counts().passedOnRetry(),
                    RunWords.duration(point.millis()),
                    code(point.run()));
        }
        return (trend.points().isEmpty() ? "" : table + "\n") + "Full runs of " + SafeText.oneLine(trend.suite()) + ": "
                + trend.points().size()
                + ". Partial or unfinished runs left out: " + trend.leftOut() + "."
                + (trend.sources().size() > 1 && trend.source() != null
                        ? " These are the " + RunWords.label(trend.source()) + "'s; --source chooses."
                        : "");
    }

    public static String ledger(FlakyLedger ledger) {
        Table table = new Table("SUITE", "TEST", "ON RETRY", "ON SAME CODE", "PASS RATE", "LAST RUN", "MESSAGE");
        for (FlakyLedger.FlakyTest test : ledger.tests()) {
            table.add(
                    test.suite(),
                    TestCase.nameOf(test.identity(), test.variant())
                            + (test.occurrence() == 0 ? "" : " (occurrence " + test.occurrence() + ")"),
                    test.passedOnRetry(),
                    test.contradicted(),
                    percent(test.tally().passRate()),
                    test.lastRun(),
                    test.message());
        }
        return (ledger.tests().isEmpty() ? "" : table + "\n") + "Flaky tests: " + ledger.total() + ". Runs looked at: "
                + ledger.runs() + "."
                + (ledger.unknownCode() == 0
                        ? ""
                        : " Not compared, as their code is unknown: " + ledger.unknownCode() + ".")
                + behind(ledger.indexing());
    }

    private static String behind(int indexing) {
        return indexing == 0 ? "" : " Runs not read yet: " + indexing + ".";
    }

    private static String code(RunMention run) {
        String commit = run.commit();
        return RunWords.joined(
                run.branch(),
                commit == null ? null : commit.substring(0, Math.min(SHORT_COMMIT, commit.length())),
                run.uncommitted() ? "+ uncommitted changes" : null);
    }

    /** Rounded down, so that only a clean record is 100%. */
    public static String percent(@Nullable Double rate) {
        return rate == null ? "" : (int) Math.floor(rate * 100 + 1e-9) + "%";
    }

    private static String duration(@Nullable Integer millis) {
        return millis == null ? "" : RunWords.duration(millis);
    }
}
