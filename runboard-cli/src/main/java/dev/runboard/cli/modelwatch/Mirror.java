package dev.runboard.cli.modelwatch;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.eventmodel.Push;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.view.ModelListing;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes a board hold the latest documents, and sends none that it holds already. */
final class Mirror {
    /** Where a board keeps a document. */
    private record Place(String model, String source) {
        static Place of(ModelDocument document) {
            return new Place(Names.key(document.name()), document.source());
        }
    }

    private final Destination destination;
    private final Map<Place, ModelDocument> sent = new LinkedHashMap<>();
    private final Set<ModelDocument> refused = new HashSet<>();
    private List<ModelDocument> wanted = List.of();
    private boolean advise;
    private boolean away;

    Mirror(Destination destination, boolean advise) {
        this.destination = destination;
        this.advise = advise;
    }

    void want(List<ModelDocument> documents) {
        wanted = documents;
        refused.clear();
        if (!documents.isEmpty()
                && documents.size() == sent.size()
                && documents.stream().allMatch(this::isSent)) {
            Output.remark("The model has not changed.");
        }
    }

    /** While the board is away it says so once, and the next call tries again. */
    void catchUp() {
        try {
            BoardClient board = destination.connect();
            Optional<List<ModelListing>> held = Push.models(board);
            if (away) {
                Output.remark("The board is back.");
            }
            // A token that may only publish cannot see what the board has kept.
            sent.values()
                    .removeIf(document -> held.map(
                                    models -> Push.sourceOf(document, models).isEmpty())
                            .orElse(away));
            away = false;
            wanted.stream()
                    .filter(document -> !isSent(document) && !refused.contains(document))
                    .forEach(document -> push(board, document));
            if (refused.isEmpty()) {
                withdrawTheRest(board);
            }
        } catch (CommandFailure failure) {
            if (!away) {
                Output.remark(
                        "The board is away, and will get the latest model when it is back. " + failure.getMessage());
            }
            away = true;
        }
    }

    /** A commit alone is no change. */
    private boolean isSent(ModelDocument document) {
        ModelDocument last = sent.get(Place.of(document));
        return last != null
                && last.equals(new ModelDocument(
                        document.name(),
                        document.source(),
                        last.checkout(),
                        document.chapters(),
                        document.slices(),
                        document.partial()));
    }

    private void push(BoardClient board, ModelDocument document) {
        try {
            Push.send(board, document, advise);
            advise = false;
            sent.put(Place.of(document), document);
        } catch (BoardFailure failure) {
            if (failure.mayPass()) {
                throw failure;
            }
            refused.add(document);
            Output.remark("The board refused the model, and keeps what it had. " + failure.getMessage());
        }
    }

    /** What this watch pushed under a name that is no longer used would otherwise stay as a stale source. */
    private void withdrawTheRest(BoardClient board) {
        Set<Place> kept = wanted.stream().map(Place::of).collect(Collectors.toSet());
        for (ModelDocument stale : List.copyOf(sent.values())) {
            if (!kept.contains(Place.of(stale))) {
                String what =
                        SafeText.oneLine("The source \"" + stale.source() + "\" of the model \"" + stale.name() + "\"");
                try {
                    board.delete(new ApiPath("event-model")
                            .with("name", stale.name())
                            .with("source", stale.source()));
                    Output.remark(what + " is no longer described, and was removed.");
                } catch (BoardFailure failure) {
                    if (failure.mayPass()) {
                        throw failure;
                    }
                    Output.remark(what + " is no longer described, but was not removed. " + failure.getMessage());
                }
                sent.remove(Place.of(stale));
            }
        }
    }
}
