package dev.runboard.cli.suite;

import dev.runboard.cli.client.BoardChoice;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.project.Rebuilder;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import java.util.concurrent.Callable;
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
        BoardChoice board = new BoardChoice(options, project.folder());
        board.check();
        Output.remark("Watching " + project.folder() + ". Ctrl-C stops.");
        try (Rebuilder rebuilder =
                Rebuilder.start(project, suite.buildLimit(), "watch", board::find, new BuildNews(project))) {
            while (!interruption.isAsked() && rebuilder.isWatching()) {
                interruption.pause(1_000);
            }
        }
        return interruption.isAsked() ? ExitCode.DONE : ExitCode.TROUBLE;
    }
}
