package dev.runboard.cli.eventmodel;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.words.ModelWords;
import dev.runboard.eventmodel.view.ModelList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which model a question is about. */
final class ModelChoice {
    @Option(
            names = "--name",
            paramLabel = "MODEL",
            description = "The model. Otherwise the one that the page opens on.")
    @Nullable
    String name;

    /** A verdict must not depend on who pushed last, so {@code forVerdict} refuses to choose among several. */
    String givenOrFirst(BoardClient board, boolean forVerdict) {
        if (name != null) {
            if (name.isBlank()) {
                throw new CommandFailure("--name is empty. Give a model's name, or leave the option out.");
            }
            return name;
        }
        ModelList list = board.get(new ApiPath("event-models"), ModelList.class).value();
        String first = list.first();
        if (first == null) {
            throw new CommandFailure(
                    "The board has no Event Model. Push one with \"runboard import-event-model\", or bind a test to a slice.");
        }
        int count = list.models().size();
        if (count > 1 && forVerdict) {
            throw new CommandFailure("The board has " + count + " models. Choose the one to judge with --name:\n"
                    + ModelWords.list(list).stripTrailing());
        }
        if (count > 1) {
            Output.remark("The board has " + count + " models, which \"runboard event-model --list\" shows. This is \""
                    + SafeText.oneLine(first) + "\".");
        }
        return first;
    }
}
