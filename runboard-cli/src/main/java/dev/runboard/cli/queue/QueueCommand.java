package dev.runboard.cli.queue;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.words.QueueWords;
import dev.runboard.json.Json;
import dev.runboard.queue.Stop;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.StopRequest;
import dev.runboard.wire.Stopped;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the queue, or cancels those of its runs that the user has seen. */
@Command(
        name = "queue",
        description = "Shows an application's active and waiting runs, or cancels them.",
        footer = {
            "  runboard queue",
            "  runboard queue clear-pending 20270102-101500-1a2b3c4d",
            "  runboard queue stop-all --yes"
        })
public final class QueueCommand implements Runnable {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "ACTION",
            description = "clear-pending cancels the waiting runs, kill-active the executing ones, stop-all both.")
    @Nullable
    String action;

    @Parameters(index = "1..*", paramLabel = "RUN", description = "Only these runs, with no question asked.")
    List<String> named = new ArrayList<>();

    @Option(
            names = {"-y", "--yes"},
            description = "Does not ask first. Outside a terminal, an action needs this or the ids of runs.")
    boolean yes;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        Stop stop = action == null ? null : stopCalled(action);
        BoardClient board = options.connectToApplication();
        Answer<QueueState> queue = board.get(new ApiPath("queue"), QueueState.class);
        if (stop == null) {
            queue.print(QueueWords::inFull);
            return;
        }
        List<QueueEntry> covered = Stream.concat(queue.value().active().stream(), queue.value().waiting().stream())
                .filter(entry -> stop.covers(entry.position() > 0) && !entry.cancelling())
                .toList();
        List<String> seen = covered.stream().map(QueueEntry::run).toList();
        for (String run : named) {
            if (!seen.contains(run)) {
                throw new CommandFailure(
                        "Run \"" + run + "\" is not one that " + stop.word()
                                + " would cancel, so nothing was cancelled. \"runboard queue\" shows which wait and which are active.");
            }
        }
        if (named.isEmpty() && !yes && !covered.isEmpty()) {
            confirm(covered);
        }
        StopRequest request = new StopRequest(!named.isEmpty() ? named : yes ? null : seen);
        board.post(new ApiPath("queue/" + stop.word()), Json.write(request), Stopped.class)
                .print(stopped -> QueueWords.stopped(stopped, named.isEmpty()));
    }

    private static Stop stopCalled(String word) {
        return Stream.of(Stop.values())
                .filter(stop -> stop.word().equals(word))
                .findFirst()
                .orElseThrow(() -> new CommandFailure(
                        "\"" + word + "\" is not an action. Use clear-pending, kill-active or stop-all."));
    }

    @SuppressWarnings("SystemConsoleNull") // isTerminal() asks as well
    private static void confirm(List<QueueEntry> doomed) {
        String runs = QueueWords.runs(doomed.size());
        Output.remark("This discards " + runs + ":\n" + QueueWords.table(doomed).stripTrailing());
        Console console = System.console();
        if (console == null || !Output.isTerminal()) {
            throw new CommandFailure("Nothing was cancelled. To go ahead, add --yes or name the runs.");
        }
        String answer = requireNonNullElse(console.readLine("Discard %s? [y/N] ", runs), "");
        if (!answer.strip().matches("(?i)y|yes")) {
            throw new CommandFailure("Nothing was cancelled.");
        }
    }
}
