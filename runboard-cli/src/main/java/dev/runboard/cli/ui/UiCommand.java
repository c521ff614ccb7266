package dev.runboard.cli.ui;

import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.mount.Console;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves a board that belongs to no application, until it is stopped or has been idle for long enough. */
@Command(
        name = "ui",
        description = "Serves the board on this machine, and opens it in the browser.",
        footer = {"  runboard ui", "  runboard ui -n -p 0 --idle-shutdown 30m"},
        sortOptions = false)
public final class UiCommand implements Callable<Integer> {
    private static final long IDLE_CHECK_MILLIS = 250;

    @Option(
            names = {"-p", "--port"},
            paramLabel = "PORT",
            description = "The loopback port, ${DEFAULT-VALUE} unless given. 0 takes any free one.")
    int port = BoardServer.USUAL_PORT;

    @Option(
            names = {"-n", "--no-browser"},
            description = "Leaves the browser alone.")
    boolean noBrowser;

    @Option(
            names = {"-i", "--idle-shutdown"},
            arity = "0..1",
            fallbackValue = "2h",
            paramLabel = "TIME",
            converter = TimeLimit.Converter.class,
            description =
                    "Stops after this long with no viewer and nothing publishing: 2h unless given, as in 90s or 30m. \"off\" keeps it running, as does leaving this out.")
    TimeLimit idleLimit = TimeLimit.NONE;

    @Option(
            names = "--jdbc-url",
            paramLabel = "URL",
            description =
                    "Keeps the board in PostgreSQL, as in jdbc:postgresql://db/runboard. Put the user and password in RUNBOARD_JDBC_USER and RUNBOARD_JDBC_PASSWORD.")
    @Nullable
    String jdbcUrl;

    /** What a script reads from standard output once the board answers. */
    record Started(String url, long pid, String folder) {}

    @Override
    public Integer call() throws Exception {
        Console runboard = BoardServer.standalone(jdbcUrl);
        Neighbours neighbours = new Neighbours(runboard.settings());
        BoardServer server = BoardServer.bind(runboard, port, neighbours);

        // Ctrl-C is the usual way for this command to be done, so it does not end with a signal's exit code.
        Thread onSignal = new Thread(() -> {
            server.close();
            Runtime.getRuntime().halt(ExitCode.DONE);
        });
        try (server) {
            Runtime.getRuntime().addShutdownHook(onSignal);
            runboard.start();
            if (runboard.settings().jdbc() == null) {
                neighbours.describeFolderHolder().ifPresent(Output::remark);
            }
            server.start();
            greet(runboard, server.url());
            while (!idleLimit.isReachedBy(runboard.idleFor())) {
                Thread.sleep(IDLE_CHECK_MILLIS);
            }
            Output.remark("Stopping, after " + idleLimit.text() + " with no viewer and nothing publishing.");
            return ExitCode.DONE;
        } finally {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        }
    }

    private void greet(Console runboard, String url) {
        runboard.announce(url);
        Path folder = runboard.settings().folder();
        Output.result(
                new Started(url, ProcessHandle.current().pid(), folder.toString()),
                "Test runs on this machine now show at " + url + ". Ctrl-C stops the board.");
        if (!noBrowser) {
            Browser.open(runboard.linkForBrowser());
        }
    }
}
