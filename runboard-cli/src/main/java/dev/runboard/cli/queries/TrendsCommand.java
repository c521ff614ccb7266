package dev.runboard.cli.queries;

import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.words.TrendWords;
import dev.runboard.wire.SuiteTrend;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows one suite over time. */
@Command(
        name = "trends",
        description = "Shows a suite's full runs over time: outcomes, pass rate, duration and number of tests.",
        footer = {"  runboard trends", "  runboard trends --suite shop --branch main --runs 100"})
public final class TrendsCommand implements Runnable {
    @Mixin
    ScopeOptions scope = new ScopeOptions();

    @Option(
            names = "--source",
            paramLabel = "application|build",
            description = "Whose tests, where both have this suite's name: those of the latest full run unless given.")
    @Nullable
    String source;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many of the latest full runs: ${DEFAULT-VALUE} unless given.")
    int runs = 50;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Override
    public void run() {
        board.connect()
                .get(scope.of("trends").with("source", source).with("runs", runs), SuiteTrend.class)
                .print(TrendWords::trend);
    }
}
