package dev.runboard.cli.resident;

import dev.runboard.cli.client.BoardChoice;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.project.Rebuilder;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.suite.BuildNews;
import dev.runboard.cli.suite.SuiteOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.cli.workers.Launcher;
import dev.runboard.cli.workers.Workers;
import dev.runboard.settings.ToolSettings;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Puts a runner together, and keeps it going until it is stopped. */
@Command(
        name = "resident",
        description = "Gives a project's JUnit tests run buttons on the board, and keeps the project built.",
        footer = {
            "  runboard resident",
            "  runboard resident services/till --environment staging --no-warm",
            "  runboard resident --class-path @build/test-class-path --build \"./gradlew testClassPath\""
        })
public final class ResidentCommand implements Callable<Integer> {
    private static final int MOST_WARM = 4;

    @Mixin
    SuiteOptions suite = new SuiteOptions();

    @Option(
            names = "--environment",
            paramLabel = "NAME",
            description =
                    "The environment that the tests act on. A board of another one will not launch them. Otherwise runboard.environment.")
    @Nullable
    String environment;

    @Option(names = "--no-warm", description = "Keeps no test JVM between runs, so that every run is cold.")
    boolean noWarm;

    @Option(
            names = "--test-timeout",
            paramLabel = "TIME",
            defaultValue = "10m",
            converter = TimeLimit.Converter.class,
            description =
                    "Ends a test JVM in which no test has begun or ended for this long: ${DEFAULT-VALUE} unless given, or \"off\".")
    TimeLimit testTimeout = TimeLimit.NONE;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        return Interruption.around(this::serve);
    }

    private int serve(Interruption interruption) {
        if (environment != null && environment.isBlank()) {
            throw new CommandFailure("--environment is empty. Give a name, or leave the option out.");
        }
        SuiteProject project = suite.project();
        String actsOn = environment != null
                ? environment.strip()
                : ToolSettings.from(key -> null).text("environment");
        Identity identity = Identity.of(project.suite(), project.folder(), actsOn, !noWarm);
        BoardChoice choice = new BoardChoice(options, project.folder());
        choice.check();
        Desk desk = new Desk(identity.instance());
        BoardLink link = new BoardLink(identity.id(), choice, desk);
        Output.remark("Serving the tests of " + project.folder() + ". Ctrl-C stops.");
        try (Launcher launcher = new Launcher(testTimeout);
                Workers workers = new Workers(launcher, noWarm ? 0 : MOST_WARM);
                Rebuilder rebuilder = Rebuilder.start(
                        project,
                        suite.buildLimit(),
                        "resident",
                        choice::find,
                        new Builds(new BuildNews(project), desk, link));
                link) {
            new Resident(identity, desk, link, rebuilder, workers, interruption::isAsked).serve();
        } catch (IOException e) {
            throw new CommandFailure("No temporary folder could be made (" + e + "). Check java.io.tmpdir.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Journal.stopped();
        return ExitCode.DONE;
    }

    /** Passes a build's progress on to the terminal and the board. */
    private record Builds(Rebuilder.Listener news, Desk desk, BoardLink link) implements Rebuilder.Listener {
        @Override
        public void building() {
            desk.buildBegan();
            link.tell();
            news.building();
        }

        @Override
        public void built(BuiltSuite built) {
            desk.buildEnded();
            news.built(built);
        }

        @Override
        public void failed(BuildResult failure) {
            desk.buildEnded();
            news.failed(failure);
        }
    }
}
