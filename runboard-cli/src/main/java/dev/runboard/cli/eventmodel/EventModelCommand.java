package dev.runboard.cli.eventmodel;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.words.ModelWords;
import dev.runboard.cli.words.SliceWords;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.ModelList;
import dev.runboard.eventmodel.view.SliceLink;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a model as the board has merged it. */
@Command(
        name = "event-model",
        description = "Shows an Event Model: its sources, slices and hotspots.",
        footer = {
            "  runboard event-model --list",
            "  runboard event-model --hotspots",
            "  runboard event-model --name bank --slice 'Open account'",
            "  runboard event-model --name bank --remove-source design"
        })
public final class EventModelCommand implements Runnable {
    @Mixin
    ModelChoice choice = new ModelChoice();

    @Option(names = "--slice", paramLabel = "NAME", description = "One slice in full, by its name or a part of it.")
    @Nullable
    String slice;

    @Option(names = "--hotspots", description = "Only what needs a decision, with each source's claim.")
    boolean hotspots;

    @Option(names = "--list", description = "Lists the board's models.")
    boolean list;

    @Option(
            names = "--remove-source",
            paramLabel = "SOURCE",
            description =
                    "Removes a pushed source or a suite's from the model of --name, and lists the models. It needs the manage right.")
    @Nullable
    String removed;

    @Mixin
    BoardOptions options = new BoardOptions();

    /** A slice with the names of those that its links come from and go to. */
    record OneSlice(String model, MergedSlice slice, List<String> from, List<String> to) {}

    record Hotspots(String model, List<OfSlice> slices) {
        record OfSlice(String name, List<Hotspot> hotspots) {}
    }

    @Override
    public void run() {
        if (list && (hotspots || slice != null || choice.name != null)) {
            throw new CommandFailure("--list shows all models. Leave it out to use --name, --slice or --hotspots.");
        }
        if (removed != null && (choice.name == null || hotspots || slice != null)) {
            throw new CommandFailure(
                    "--remove-source needs the model's --name, and takes neither --slice nor --hotspots.");
        }
        BoardClient board = options.connect();
        if (removed != null) {
            board.signIn();
            board.delete(new ApiPath("event-model")
                    .with("name", choice.givenOrFirst(board, false))
                    .with("source", removed));
        }
        if (list || removed != null) {
            board.get(new ApiPath("event-models"), ModelList.class).print(ModelWords::list);
            return;
        }
        Answer<MergedModel> answer = board.get(
                new ApiPath("event-model").with("name", choice.givenOrFirst(board, false)), MergedModel.class);
        if (hotspots) {
            MergedModel model = answer.value();
            printHotspots(model, slice == null ? model.slices() : List.of(find(model, slice)));
        } else if (slice != null) {
            printSlice(answer.value(), slice);
        } else {
            answer.print(model -> ModelWords.model(model, board.pageOfModel(model.name())));
        }
    }

    private static void printHotspots(MergedModel model, List<MergedSlice> slices) {
        List<MergedSlice> hot =
                slices.stream().filter(one -> !one.hotspots().isEmpty()).toList();
        Output.result(
                new Hotspots(
                        model.name(),
                        hot.stream()
                                .map(one -> new Hotspots.OfSlice(one.name(), one.hotspots()))
                                .toList()),
                SliceWords.hotspots(hot));
    }

    private static void printSlice(MergedModel model, String name) {
        MergedSlice found = find(model, name);
        int index = model.slices().indexOf(found);
        List<String> from = namesAt(
                model,
                model.links().stream().filter(link -> link.toSlice() == index).map(SliceLink::fromSlice));
        List<String> to = namesAt(
                model,
                model.links().stream().filter(link -> link.fromSlice() == index).map(SliceLink::toSlice));
        Output.result(new OneSlice(model.name(), found, from, to), SliceWords.inFull(found, from, to));
    }

    private static List<String> namesAt(MergedModel model, Stream<Integer> indexes) {
        return indexes.distinct()
                .sorted()
                .map(index -> model.slices().get(index).name())
                .toList();
    }

    private static MergedSlice find(MergedModel model, String name) {
        String key = Names.key(name);
        List<MergedSlice> alike = model.slices().stream()
                .filter(one -> Names.key(one.name()).contains(key))
                .toList();
        Optional<MergedSlice> exact =
                alike.stream().filter(one -> Names.key(one.name()).equals(key)).findFirst();
        if (exact.isPresent() || alike.size() == 1) {
            return exact.orElse(alike.get(0));
        }
        throw new CommandFailure(
                alike.isEmpty()
                        ? SafeText.oneLine("The model \"" + model.name() + "\" has no slice \"" + name
                                + "\". Leave --slice out to see its slices.")
                        : alike.size() + " slices match. Give more of the name:"
                                + alike.stream()
                                        .map(one -> "\n  " + SafeText.oneLine(one.name()))
                                        .collect(Collectors.joining()));
    }
}
