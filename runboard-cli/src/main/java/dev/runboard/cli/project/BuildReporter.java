package dev.runboard.cli.project;

import dev.runboard.builds.Builds;
import dev.runboard.builds.SafeReport;
import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.json.Json;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import dev.runboard.threads.Daemons;
import dev.runboard.wire.BuildEntry;
import dev.runboard.wire.BuildError;
import dev.runboard.wire.BuildReport;
import dev.runboard.wire.BuildState;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps sending a board the latest report, so that one which was away learns it, and forgets it if this process dies. */
final class BuildReporter {
    private static final Duration ANSWER_TIME = Duration.ofSeconds(5);

    private final ApiPath path = new ApiPath("builds/" + UUID.randomUUID());
    private final ScheduledExecutorService sender = Executors.newSingleThreadScheduledExecutor(
            new Daemons("build-report", BuildReporter.class.getClassLoader()));
    private final Path folder;
    private final String command;
    private final Supplier<BoardClient> board;
    private final Masking masking;

    private String suite;
    private long startedAt;
    private @Nullable Long builtAt;
    private volatile @Nullable BuildReport latest;
    private volatile @Nullable BoardClient told;
    private boolean away;

    BuildReporter(SuiteProject project, String command, Supplier<BoardClient> board, Masking masking) {
        folder = project.folder();
        suite = project.suite();
        this.command = command;
        this.board = board;
        this.masking = masking;
        long beat = Builds.HEARTBEAT.toMillis();
        var unused = sender.scheduleWithFixedDelay(this::send, beat, beat, TimeUnit.MILLISECONDS);
    }

    void building() {
        startedAt = System.currentTimeMillis();
        report(BuildState.BUILDING, null, List.of(), null);
    }

    void ended(BuildResult result) {
        BuiltSuite built = result.suite();
        if (built != null) {
            suite = built.suite();
            builtAt = built.builtAt();
        }
        report(
                built == null ? BuildState.FAILED : BuildState.OK,
                System.currentTimeMillis(),
                result.errors(),
                result.output());
    }

    private void report(BuildState state, @Nullable Long endedAt, List<BuildError> errors, @Nullable String output) {
        Checkout checkout = Checkouts.containing(folder).orElse(null);
        latest = SafeReport.of(
                new BuildReport(suite, checkout, state, command, startedAt, endedAt, builtAt, errors, null, output),
                masking);
        if (!sender.isShutdown()) {
            sender.execute(this::send);
        }
    }

    private void send() {
        BuildReport report = latest;
        if (report == null || sender.isShutdown()) {
            return;
        }
        try {
            BoardClient client = board.get();
            client.waitForAnswers(ANSWER_TIME);
            client.put(path, Json.write(report), BuildEntry.class);
            told = client;
            if (away) {
                remark("The board at " + client.mount() + " is told of the builds now.");
            }
            away = false;
        } catch (CommandFailure failure) {
            if (!away) {
                remark("No board is told of the builds for now. " + failure.getMessage());
            }
            away = true;
        }
    }

    /** A runner says for itself when its board is away. */
    private void remark(String line) {
        if (command.equals("watch")) {
            Output.remark(line);
        }
    }

    void close() {
        sender.shutdown();
        Daemons.awaitEnd(sender);
        BoardClient client = told;
        try {
            if (client != null) {
                client.delete(path);
            }
        } catch (CommandFailure gone) {
            // The board forgets a silent reporter by itself.
        }
    }
}
