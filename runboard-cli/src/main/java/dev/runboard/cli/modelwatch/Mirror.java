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
import org.jspecify.annotations.Nullable;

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

    /** The board lists these under other names, so not finding them there means nothing. */
    private final Set<Place> masked = new HashSet<>();

    private List<ModelDocument> wanted = List.of();
    private boolean advise;
    private @Nullable String trouble;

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
            boolean wasAway = trouble != null;
            if (wasAway) {
                Output.remark("The board is back.");
            }
            sent.values().removeIf(document -> mayHaveLost(document, held, wasAway));
            trouble = null;
            wanted.stream()
                    .filter(document -> !isSent(document) && !refused.contains(document))
                    .forEach(document -> push(board, document));
            if (refused.isEmpty()) {
                withdrawTheRest(board);
            }
        } catch (CommandFailure failure) {
            boolean refuses = failure instanceof BoardFailure answer && !answer.mayPass();
            String now = refuses
                    ? "The board cannot be used, and will be tried again."
                    : "The board is away, and will get the latest model when it is back.";
            if (!now.equals(trouble)) {
                Output.remark(now + " " + failure.getMessage());
            }
            trouble = now;
        }
    }

    /** A token that may only publish cannot see what the board has kept. */
    private boolean mayHaveLost(ModelDocument document, Optional<List<ModelListing>> held, boolean wasAway) {
        return (held.isEmpty() || masked.contains(Place.of(document)))
                ? wasAway
                : Push.sourceOf(document, held.get()).isEmpty();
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
            ModelListing listed = Push.send(board, document, advise);
            if (Push.sourceOf(document, List.of(listed)).isEmpty()) {
                masked.add(Place.of(document));
            }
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
