package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.words.CatalogWords;
import dev.runboard.wire.CatalogListing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists what {@code run} can be asked for. */
@Command(
        name = "list-scenarios",
        description = "Lists an application's scenarios, with their variants and parameters, and its collections.",
        footer = {"  runboard list-scenarios", "  runboard list-scenarios | jq -r '.entries[] | select(.allowed).id'"})
public final class ListScenariosCommand implements Runnable {
    @Mixin
    BoardOptions board = new BoardOptions();

    @Override
    public void run() {
        board.connectToApplication()
                .get(new ApiPath("catalog"), CatalogListing.class)
                .print(CatalogWords::of);
    }
}
