package dev.runboard.cli.queries;

import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.words.TrendWords;
import dev.runboard.triage.FlakyLedger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the tests that the board holds to be flaky. */
@Command(
        name = "flaky-ledger",
        description = "Lists the tests that passed on retry, or both failed and passed on the same code.",
        footer = {"  runboard flaky-ledger", "  runboard flaky-ledger --suite shop --runs 200"})
public final class FlakyLedgerCommand implements Runnable {
    @Mixin
    ScopeOptions scope = new ScopeOptions();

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
                .get(scope.of("flaky").with("runs", runs).with("limit", limit), FlakyLedger.class)
                .print(TrendWords::ledger);
    }
}
