package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.words.TrendWords;
import dev.runboard.wire.TestHistory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows one test over time. */
@Command(
        name = "test-history",
        description = "Shows a test's outcomes and durations, where it began to fail, and how its variants rank.",
        footer = {
            "  runboard test-history \"Transfers/Settles both sides\"",
            "  runboard test-history \"Fees/Charges\" --variant premium --branch main"
        })
public final class TestHistoryCommand implements Runnable {
    @Parameters(
            paramLabel = "IDENTITY",
            description = "The test's identity, as failing-tests and list-scenarios show it.")
    String identity = "";

    @Option(names = "--variant", paramLabel = "NAME", description = "Only this variant.")
    @Nullable
    String variant;

    @Option(
            names = "--occurrence",
            paramLabel = "N",
            description = "Which of several tests with one identity, counting from 0.")
    @Nullable
    Integer occurrence;

    @Mixin
    ScopeOptions scope = new ScopeOptions();

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "At most this many results: ${DEFAULT-VALUE} unless given.")
    int limit = 20;

    @Option(names = "--offset", paramLabel = "N", description = "Leave out so many of the newest.")
    int offset;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Override
    public void run() {
        ApiPath path = scope.of("test-history")
                .with("test", identity)
                .with("variant", variant)
                .with("occurrence", occurrence)
                .with("offset", offset)
                .with("limit", limit);
        board.connect().get(path, TestHistory.class).print(TrendWords::history);
    }
}
