package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.TestCase;
import dev.runboard.triage.FlakyLedger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the tests that the board holds to be flaky. */
@Command(
        name = "flaky-ledger",
        description = "Lists the tests that passed on retry, or both failed and passed on one commit.",
        footer = {"  runboard flaky-ledger", "  runboard flaky-ledger --suite shop --runs 200"})
public final class FlakyLedgerCommand implements Runnable {
    @Option(
            names = {"-s", "--suite"},
            paramLabel = "NAME",
            description = "Only this suite.")
    @Nullable
    String suite;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many of each suite's latest runs to look at: ${DEFAULT-VALUE} unless given.")
    int runs = 50;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "At most this many tests: ${DEFAULT-VALUE} unless given.")
    int limit = 100;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Override
    public void run() {
        board.connect()
                .get(
                        new ApiPath("flaky")
                                .with("suite", suite)
                                .with("runs", runs)
                                .with("limit", limit),
                        FlakyLedger.class)
                .print(FlakyLedgerCommand::words);
    }

    private static String words(FlakyLedger ledger) {
        Table table = new Table("SUITE", "TEST", "ON RETRY", "COMMITS", "LAST RUN", "MESSAGE");
        for (FlakyLedger.FlakyTest test : ledger.tests()) {
            table.add(
                    test.suite(),
                    TestCase.nameOf(test.identity(), test.variant()),
                    test.passedOnRetry(),
                    test.commits().size(),
                    test.lastRun(),
                    test.message());
        }
        return (ledger.tests().isEmpty() ? "" : table + "\n") + "Flaky tests: " + ledger.total() + ". Runs looked at: "
                + ledger.runs() + ".";
    }
}
