package dev.runboard.cli.eventmodel;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.follow.Follower;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.cli.words.CoverageWords;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints what a run says of each slice, and fails a build on it if asked to. */
@Command(
        name = "slice-coverage",
        description = "Shows which slices a run has proved. With --fail-on or --min it can exit with 1.",
        footer = {
            "  runboard slice-coverage",
            "  runboard slice-coverage --name bank --fail-on failed,drift,hotspots",
            "  runboard slice-coverage --run 20270102-101500-1a2b3c4d --min 80 --wait 10m"
        })
public final class SliceCoverageCommand implements Callable<Integer> {
    @Mixin
    ModelChoice choice = new ModelChoice();

    @Option(
            names = "--run",
            paramLabel = "RUN",
            description = "A run's id. Otherwise the newest that has any of the model's specifications.")
    @Nullable
    String run;

    @Mixin
    CoverageGate gate = new CoverageGate();

    @Option(
            names = {"-w", "--wait"},
            arity = "0..1",
            fallbackValue = "30m",
            paramLabel = "TIME",
            converter = TimeLimit.Converter.class,
            description = "If the run is live, waits for its end: for 30m unless given.")
    @Nullable
    TimeLimit wait;

    @Mixin
    BoardOptions options = new BoardOptions();

    /** Added to the board's answer when a build is judged. */
    record Verdict(boolean passed, List<String> reasons) {}

    @Override
    public Integer call() {
        return Interruption.around(this::judge);
    }

    private int judge(Interruption interruption) {
        if (run != null && run.isBlank()) {
            throw new CommandFailure("--run is empty. Give a run's id, or leave the option out.");
        }
        BoardClient board = options.connect();
        ApiPath route = new ApiPath("event-model/coverage").with("name", choice.givenOrFirst(board, gate.isSet()));
        Answer<Coverage> answer = awaited(board, route, interruption);
        if (!gate.isSet()) {
            answer.print(CoverageWords::of);
            return ExitCode.DONE;
        }
        Coverage coverage = answer.value();
        List<String> reasons = gate.objections(coverage);
        Output.result(
                () -> Json.write(
                        answer.as(ObjectNode.class).putPOJO("verdict", new Verdict(reasons.isEmpty(), reasons))),
                () -> CoverageWords.of(coverage));
        RunSummary judged = coverage.run();
        Output.remark(SafeText.oneLine("Slice coverage of \"" + coverage.model() + "\""
                + (judged == null ? "" : " in run " + judged.id() + " of " + judged.suite())
                + (reasons.isEmpty() ? " is enough." : " is not enough. " + String.join(" ", reasons))));
        return reasons.isEmpty() ? ExitCode.DONE : ExitCode.NOT_PASSED;
    }

    /** The run that was waited for is the one that is judged, even if a newer one has begun. */
    private Answer<Coverage> awaited(BoardClient board, ApiPath route, Interruption interruption) {
        Answer<Coverage> answer = board.get(route.with("run", run), Coverage.class);
        RunSummary chosen = wait == null ? null : answer.value().run();
        if (wait == null || chosen == null || !chosen.live()) {
            return answer;
        }
        Output.remark("Waiting for run " + chosen.id() + ".");
        BooleanSupplier timeIsUp = wait.start();
        var unused = new Follower(board, chosen.id(), interruption)
                .awaitEnd(() -> timeIsUp.getAsBoolean() || interruption.isAsked());
        return board.get(route.with("run", chosen.id()), Coverage.class);
    }
}
