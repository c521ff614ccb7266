package dev.runboard.cli.suite;

import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.project.Rebuilder;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.model.Checkout;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Keeps a project built, and a board informed of it, until it is stopped. */
@Command(
        name = "watch",
        description = "Rebuilds a project after each change, and tells the board whether it compiles. It runs no test.",
        footer = {
            "  runboard watch",
            "  runboard watch services/till --maven-arg=-o",
            "  runboard watch --class-path @build/test-class-path --build \"./gradlew testClassPath\""
        })
public final class WatchCommand implements Callable<Integer> {
    private static final Duration ANSWER_TIME = Duration.ofSeconds(5);

    @Mixin
    SuiteOptions suite = new SuiteOptions();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        return Interruption.around(this::watch);
    }

    private int watch(Interruption interruption) {
        SuiteProject project = suite.project();
        Path checkout = Checkouts.containing(project.folder())
                .map(Checkout::path)
                .map(Path::of)
                .orElse(project.folder());
        Supplier<BoardClient> board = () -> {
            BoardClient client = options.connectToPublish(one -> one.standalone() || checkout.equals(one.checkout()));
            client.waitForAnswers(ANSWER_TIME);
            return client;
        };
        if (options.namesABoard()) {
            // A wrong address or token will stay wrong, while a board that is away may come.
            var unused = board.get().answers();
        }
        Output.remark("Watching " + project.folder() + ". Ctrl-C stops.");
        try (Rebuilder rebuilder =
                Rebuilder.start(project, suite.buildLimit(), "watch", board, new BuildNews(project))) {
            while (!interruption.isAsked() && rebuilder.isWatching()) {
                interruption.pause(1_000);
            }
        }
        return interruption.isAsked() ? ExitCode.DONE : ExitCode.TROUBLE;
    }
}
