package dev.runboard.cli.follow;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.settings.ToolSettings;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Starts scenarios in an application and follows them. It never leaves its run behind unasked. */
@Command(
        name = "run",
        description =
                "Runs an application's scenarios or a runner's tests, follows them, and exits with 1 unless they passed.",
        footer = {
            "  runboard run 'Transfers/Settles both sides'",
            "  runboard run --feature Transfers --junit smoke.xml",
            "  runboard run --collection smoke --workers 4",
            "  runboard run 'Fees/Charges the sender' --variant 'any amount' --param amount=75",
            "  runboard run --runner till --warm com.acme.TillTest#adds",
            "  runboard run --rerun 20270102-101500-1a2b3c4d --failed",
            "  runboard run --all --url https://staging.example.com/test-runs --expect-version 1.4.2"
        })
public final class RunCommand implements Callable<Integer> {
    private static final TimeLimit CLEANING_UP = new TimeLimit(Duration.ofSeconds(20), "20s");

    @Parameters(
            paramLabel = "SCENARIO",
            description = "Catalog ids, each Feature/Scenario; with --runner, its tests' identities.")
    List<String> scenarios = new ArrayList<>();

    @Option(
            names = {"-f", "--feature"},
            paramLabel = "NAME",
            description = "The allowed scenarios of a feature, or a runner's tests of a class. It may be repeated.")
    List<String> features = new ArrayList<>();

    @Option(
            names = {"-a", "--all"},
            description = "Every allowed scenario, or every test of the runner.")
    boolean all;

    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "TIME",
            defaultValue = "30m",
            converter = TimeLimit.Converter.class,
            description =
                    "Cancels the run after this long, its time in the queue included: ${DEFAULT-VALUE} unless given, as in 90s or 2h, or \"off\".")
    TimeLimit timeout = TimeLimit.NONE;

    @Option(names = "--no-queue", description = "Starts at once, beside the queue. It needs the manage right.")
    boolean noQueue;

    @Option(
            names = "--label",
            paramLabel = "TEXT",
            description = "The run's tag, such as a build's number. Otherwise RUNBOARD_TAG.")
    @Nullable
    String label;

    @Mixin
    RunChoices choices = new RunChoices();

    @Mixin
    RunnerChoice runner = new RunnerChoice();

    @Mixin
    Readiness readiness = new Readiness();

    @Mixin
    Conclusion conclusion = new Conclusion();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        if (scenarios.isEmpty() && features.isEmpty() && !all && !choices.namesScenarios() && runner.rerun == null) {
            throw new CommandFailure(
                    "Say what to run: the ids of scenarios, --collection NAME, --feature NAME, --tag NAME, --rerun RUN, or --all.");
        }
        runner.check();
        return Interruption.around(interruption -> conclusion.around(() -> run(interruption)));
    }

    private int run(Interruption interruption) {
        BoardClient board = runner.mayUseARunner() ? options.connect() : options.connectToApplication();
        Map<String, String> values = choices.values();
        readiness.await(board, interruption);
        if (interruption.isAsked()) {
            throw new CommandFailure("Stopped before anything ran.");
        }
        byte[] request = Json.write(StartRequest.of(scenarios)
                .via("cli")
                .features(features)
                .all(all)
                .version(readiness.version)
                .tags(choices.tags)
                .collection(choices.collection)
                .workers(choices.workers)
                .variant(choices.variant)
                .parameters(values)
                .runner(runner.find(board))
                .mode(runner.mode())
                .rerun(runner.rerun)
                .failedOnly(runner.failed)
                .tag(label != null ? label : ToolSettings.from(key -> null).tag())
                .build());
        StartedRun started = start(board, request);
        runner.remarkOn(started);
        String id = started.id();
        Output.remark("Started run " + id + ": " + board.pageOf(id));
        Follower run = new Follower(board, id, interruption);
        BooleanSupplier timeIsUp = timeout.start();
        BooleanSupplier enough = () -> timeIsUp.getAsBoolean() || interruption.isAsked();
        Optional<Answer<RunSummary>> ended;
        try {
            ended = run.awaitEnd(enough);
        } catch (BoardFailure failure) {
            if (!enough.getAsBoolean()) {
                throw new CommandFailure("Lost sight of run " + id + ", which may go on. " + failure.getMessage());
            }
            ended = Optional.empty();
        }
        if (ended.isPresent()) {
            return conclusion.of(run, ended.get(), "");
        }
        String why =
                interruption.isAsked() ? "The command was stopped." : "It has not ended within " + timeout.text() + ".";
        return conclusion.of(run, cancel(run, why), why);
    }

    private StartedRun start(BoardClient board, byte[] request) {
        try {
            return board.post(new ApiPath("runs").with("queue", noQueue ? false : null), request, StartedRun.class)
                    .value();
        } catch (BoardFailure failure) {
            throw failure.mayPass() && !failure.isRefusal()
                    ? new CommandFailure(failure.getMessage()
                            + " First see in \"runboard list-runs\" whether the run has started all the same.")
                    : failure;
        }
    }

    private static Answer<RunSummary> cancel(Follower run, String why) {
        Output.remark(
                "Cancelling run " + run.id + (run.isWaiting() ? ", which gives up its place in line. " : ". ") + why);
        try {
            run.persist(
                    () -> run.board.post(ApiPath.ofRun(run.id, "/cancel"), new byte[0], RunSummary.class), CLEANING_UP);
        } catch (BoardFailure failure) {
            throw new CommandFailure("Run " + run.id + " could not be cancelled, and may still "
                    + (run.isWaiting() ? "start: \"runboard queue\" shows it. " : "be running. ")
                    + failure.getMessage());
        }
        return run.awaitEnd(CLEANING_UP.start())
                .orElseThrow(() -> new CommandFailure("Run " + run.id + " is cancelled, but still cleaning up after "
                        + CLEANING_UP.text() + ". \"runboard await-run " + run.id + "\" waits for its end."));
    }
}
