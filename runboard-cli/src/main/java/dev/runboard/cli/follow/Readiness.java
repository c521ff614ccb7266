package dev.runboard.cli.follow;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.wire.Ready;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Waits for an application that is being deployed. */
final class Readiness {
    private static final Duration ANSWER_TIME = Duration.ofSeconds(10);
    private static final long PAUSE_MILLIS = 500;

    @Option(
            names = "--expect-version",
            paramLabel = "VERSION",
            description =
                    "Waits until the application is at this version or commit, by its build-info or git.properties.")
    @Nullable
    String version;

    @Option(
            names = {"-w", "--wait"},
            paramLabel = "TIME",
            converter = TimeLimit.Converter.class,
            description =
                    "Waits this long for the application to be ready: 5m with --expect-version, and otherwise not at all.")
    @Nullable
    TimeLimit wait;

    void await(BoardClient board, Interruption interruption) {
        if (version != null && version.isBlank()) {
            throw new CommandFailure("--expect-version is empty. Give a version or a commit, or leave the option out.");
        }
        ApiPath ready = new ApiPath("ready").with("version", version);
        if (wait == null && version == null) {
            board.get(ready, Ready.class);
            return;
        }
        TimeLimit limit = requireNonNullElse(wait, new TimeLimit(Duration.ofMinutes(5), "5m"));
        BooleanSupplier timeIsUp = limit.start();
        board.waitForAnswers(ANSWER_TIME);
        for (String said = ""; !interruption.isAsked(); interruption.pause(PAUSE_MILLIS)) {
            try {
                board.get(ready, Ready.class);
                board.waitForAnswers(BoardClient.USUAL_WAIT);
                return;
            } catch (BoardFailure failure) {
                String cause = String.valueOf(failure.getMessage());
                if (!isOfADeployment(failure)) {
                    throw failure;
                }
                if (timeIsUp.getAsBoolean()) {
                    throw new CommandFailure(
                            "The application was not ready within " + limit.text() + ", so nothing ran. " + cause);
                }
                if (!cause.equals(said)) {
                    Output.remark("Waiting for the application. " + cause);
                    said = cause;
                }
            }
        }
    }

    /** A router has no route to it yet, it is starting, or it is still the old version. A wrong token will stay wrong. */
    private static boolean isOfADeployment(BoardFailure failure) {
        return failure.mayPass() || List.of(404, 409, 500).contains(failure.status());
    }
}
