package dev.runboard.cli.eventmodel;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.words.ModelWords;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.view.ModelList;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends a document to a board, and tells the user what became of it. */
public final class Push {
    /**
     * The result of a push.
     *
     * @param slices this source's
     * @param replaced whether the model had a source of this name
     * @param model as the board lists it now
     */
    record Pushed(String name, String source, int slices, boolean replaced, String page, ModelListing model) {}

    private Push() {}

    /** With {@code advise}, a model that stands alone beside one other gets a word on how to merge them. */
    public static ModelListing send(BoardClient board, ModelDocument document, boolean advise) {
        List<ModelListing> before = models(board).orElse(List.of());
        ModelListing model = board.put(new ApiPath("event-model"), Json.write(document), ModelListing.class)
                .value();
        Optional<ModelSource> replaced = sourceOf(document, before);
        Pushed pushed = new Pushed(
                model.name(),
                document.source(),
                document.slices().size(),
                replaced.isPresent(),
                board.pageOfModel(model.name()),
                model);
        Output.result(pushed, words(pushed));
        model.warnings().forEach(warning -> Output.remark("Warning: " + SafeText.oneLine(warning)));
        replaced.map(source -> repositoryOf(source.checkout()))
                .filter(earlier -> !earlier.equals(repositoryOf(document.checkout())))
                .ifPresent(earlier -> Output.remark(SafeText.oneLine("Warning: the source that this replaced came from "
                        + earlier + ". To keep both, give each its own --source.")));
        List<ModelListing> others = before.stream()
                .filter(other -> !other.name().equals(model.name()))
                .toList();
        if (advise && others.size() == 1 && model.sources().size() == 1) {
            Output.remark(SafeText.oneLine("The board also serves the model \""
                    + others.get(0).name() + "\". To merge with that, push again with --name '"
                    + others.get(0).name().replace("'", "'\\''")
                    + "', and remove this one with \"runboard event-model --remove-source\"."));
        }
        return model;
    }

    /** Empty if the token may only publish. */
    public static Optional<List<ModelListing>> models(BoardClient board) {
        try {
            return Optional.of(board.get(new ApiPath("event-models"), ModelList.class)
                    .value()
                    .models());
        } catch (BoardFailure refused) {
            if (refused.status() == HttpURLConnection.HTTP_FORBIDDEN) {
                return Optional.empty();
            }
            throw refused;
        }
    }

    /** The stored source that a document would replace. */
    public static Optional<ModelSource> sourceOf(ModelDocument document, List<ModelListing> models) {
        return models.stream()
                .filter(model -> Names.key(model.name()).equals(Names.key(document.name())))
                .flatMap(model -> model.sources().stream())
                .filter(source ->
                        source.kind() == SourceKind.PUSHED && source.name().equals(document.source()))
                .findFirst();
    }

    private static String repositoryOf(@Nullable Checkout checkout) {
        return requireNonNullElse(Proof.repositoryOf(checkout), "no checkout");
    }

    private static String words(Pushed pushed) {
        int sources = pushed.model().sources().size();
        return SafeText.oneLine((pushed.replaced() ? "Replaced" : "Added") + " the source \"" + pushed.source()
                        + "\" of the model \"" + pushed.name() + "\", with " + ModelWords.slices(pushed.slices()) + "."
                        + (sources == 1
                                ? ""
                                : " Its " + sources + " sources make "
                                        + ModelWords.slices(pushed.model().slices()) + "."))
                + "\n" + pushed.page();
    }
}
