package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.view.ModelList;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.SlicesOfTest;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every model of a board at one moment. */
public final class Shelf {
    private final Map<String, ServedModel> byKey;
    private final List<ServedModel> newestFirst;
    private final Runs runs;

    Shelf(Map<String, ServedModel> byKey, Runs runs) {
        this.byKey = byKey;
        this.runs = runs;
        newestFirst = byKey.values().stream()
                .sorted(Comparator.comparingLong(ServedModel::at)
                        .thenComparingLong(ServedModel::pushedAt)
                        .reversed())
                .toList();
    }

    @Nullable
    ServedModel find(String key) {
        return byKey.get(key);
    }

    /** With no name, the one that changed last. */
    public ServedModel get(@Nullable String name) {
        if (newestFirst.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.UNKNOWN,
                    "This board has no Event Model. Declare one in the application, bind a test to a slice, or PUT a document to api/event-model.");
        }
        ServedModel model = name == null ? newestFirst.get(0) : byKey.get(Names.key(name));
        if (model == null) {
            throw new Refusal(
                    Refusal.Kind.UNKNOWN,
                    newestFirst.stream()
                            .limit(20)
                            .map(other -> "\"" + other.name() + "\"")
                            .collect(Collectors.joining(
                                    ", ", "There is no Event Model \"" + name + "\". This board has ", ".")));
        }
        return model;
    }

    public ModelListing listing(String name) {
        return get(name).listing(runs.onBoard().runs());
    }

    public ModelList list() {
        List<RunSummary> onBoard = runs.onBoard().runs();
        String first = Stream.concat(
                        newestFirst.stream().filter(model -> model.hasRunAmong(onBoard)), newestFirst.stream())
                .findFirst()
                .map(ServedModel::name)
                .orElse(null);
        return new ModelList(
                newestFirst.stream().map(model -> model.listing(onBoard)).toList(), first);
    }

    public SlicesOfTest slicesOf(String runId, long test) {
        Checkout checkout = runs.summary(runId).checkout();
        List<SlicesOfTest.SliceOfTest> slices = new ArrayList<>();
        if (!newestFirst.isEmpty()) {
            String identity = runs.view(runId).test(test).identity();
            newestFirst.forEach(model -> slices.addAll(model.judge().slicesOf(identity, checkout)));
        }
        return new SlicesOfTest(slices);
    }
}
