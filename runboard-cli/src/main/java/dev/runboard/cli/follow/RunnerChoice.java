package dev.runboard.cli.follow;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.RunnerFinder;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.model.RunMode;
import dev.runboard.wire.RerunOffer;
import dev.runboard.wire.StartedRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code run} that send it to a resident runner, or repeat an earlier run. */
final class RunnerChoice {
    @Option(
            names = {"-r", "--runner"},
            paramLabel = "ID_OR_SUITE",
            description = "The resident runner that executes it. \"runboard list-runners\" names them.")
    @Nullable
    String runner;

    @Option(names = "--warm", description = "In the JVM that the runner keeps between runs.")
    boolean warm;

    @Option(names = "--cold", description = "In a fresh JVM, which is the default.")
    boolean cold;

    @Option(
            names = "--rerun",
            paramLabel = "RUN",
            description = "The tests of this finished run, in the application or on the best runner of its suite.")
    @Nullable
    String rerun;

    @Option(names = "--failed", description = "With --rerun, only the tests that failed or have no result.")
    boolean failed;

    void check() {
        if (warm && cold) {
            throw new CommandFailure("A run is --warm or --cold. Give one of them.");
        }
        if ((warm || cold) && !mayUseARunner()) {
            throw new CommandFailure("Only a resident runner's runs are --warm or --cold. Add --runner ID_OR_SUITE.");
        }
        if (failed && rerun == null) {
            throw new CommandFailure("--failed needs --rerun RUN, the run whose failures are meant.");
        }
    }

    boolean mayUseARunner() {
        return runner != null || rerun != null;
    }

    /** The runner's id; null for the application itself. */
    @Nullable
    String find(BoardClient board) {
        if (runner != null) {
            return RunnerFinder.find(board, runner).id();
        }
        if (rerun == null) {
            return null;
        }
        RerunOffer offer =
                board.get(ApiPath.ofRun(rerun, "/offer"), RerunOffer.class).value();
        if (offer.catalog()) {
            return null;
        }
        if (offer.runners().isEmpty()) {
            String whyNot = requireNonNullElse(offer.whyNot(), "No runner can run it.");
            String command = offer.command();
            throw new CommandFailure(
                    command == null || whyNot.contains(command)
                            ? whyNot
                            : whyNot + " The command is \"" + command + "\".");
        }
        return offer.runners().get(0).id();
    }

    @Nullable
    RunMode mode() {
        return warm ? RunMode.WARM : cold ? RunMode.COLD : null;
    }

    /** Says where the run differs from what was asked for. */
    void remarkOn(StartedRun started) {
        if (warm && started.mode() == RunMode.COLD) {
            Output.remark("The runner offers no warm runs, so this one is cold.");
        }
        if (started.missing() != null) {
            Output.remark(started.missing());
        }
    }
}
