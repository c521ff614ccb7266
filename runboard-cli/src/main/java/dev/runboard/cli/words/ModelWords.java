package dev.runboard.cli.words;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.ModelList;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SliceElement;
import dev.runboard.model.Checkout;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts models and their sources into words. */
public final class ModelWords {
    private ModelWords() {}

    public static String slices(int count) {
        return count + (count == 1 ? " slice" : " slices");
    }

    public static String list(ModelList list) {
        Table table = new Table("MODEL", "SLICES", "KIND", "AS OF", "SOURCE", "FROM");
        StringBuilder notes = new StringBuilder();
        for (ModelListing model : list.models()) {
            for (ModelSource source : model.sources()) {
                boolean first = source.equals(model.sources().get(0));
                table.add(
                        first ? model.name() : "",
                        first ? model.slices() : "",
                        RunWords.label(source.kind()),
                        RunWords.time(source.at()),
                        source.name(),
                        from(source.checkout()));
            }
            if (model.noRunsOfItsRepository()) {
                notes.append("\nNo run on the board is from the repository of \"")
                        .append(SafeText.oneLine(model.name()))
                        .append("\".");
            }
            notes.append(warnings(model.warnings()));
        }
        return list.models().isEmpty() ? "The board has no Event Model." : table + notes.toString();
    }

    public static String model(MergedModel model, String page) {
        Table sources = new Table("SOURCE", "KIND", "SLICES", "AS OF", "FROM");
        model.sources()
                .forEach(source -> sources.add(
                        source.name(),
                        RunWords.label(source.kind()),
                        source.slices(),
                        RunWords.time(source.at()),
                        from(source.checkout())));
        Table slices = new Table("CHAPTER", "SLICE", "KIND", "SPECS", "HOTSPOTS", "FLOW");
        for (MergedSlice slice : model.slices()) {
            slices.add(
                    slice.chapter(),
                    slice.name(),
                    kind(slice.kind()),
                    slice.specifications().size(),
                    slice.hotspots().isEmpty() ? "" : slice.hotspots().size(),
                    flow(role -> slice.elements().stream()
                            .filter(element -> element.role() == role)
                            .map(SliceElement::name)));
        }
        return SafeText.oneLine(model.name()) + ": " + slices(model.slices().size()) + "\n" + page + "\n\n" + sources
                + "\n" + slices + warnings(model.warnings());
    }

    public static String unpushed(ModelDocument document, String format) {
        Table table = new Table("CHAPTER", "SLICE", "KIND", "PENDING", "FLOW");
        for (SliceDocument slice : document.slices()) {
            table.add(
                    slice.chapter(),
                    slice.name(),
                    kind(slice.kind()),
                    slice.pending() == null ? "" : slice.pending().size(),
                    flow(role -> Stream.ofNullable(slice.in(role))
                            .flatMap(List::stream)
                            .map(TypeName::name)));
        }
        return table + "\n"
                + SafeText.oneLine("Read " + slices(document.slices().size()) + " as " + format
                        + ". They would be the source \"" + document.source() + "\" of the model \"" + document.name()
                        + "\". Nothing was pushed.");
    }

    static String kind(@Nullable SliceKind kind) {
        return kind == null ? "" : RunWords.label(kind);
    }

    private static String flow(Function<Role, Stream<String>> names) {
        return Stream.of(Role.CONSUMES, Role.COMMAND, Role.EMITS, Role.READ_MODEL)
                .map(role -> names.apply(role).collect(Collectors.joining(", ")))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" > "));
    }

    private static String from(@Nullable Checkout checkout) {
        return checkout == null
                ? ""
                : RunWords.joined(
                        checkout.repository() == null ? checkout.path() : checkout.repository(), checkout.branch());
    }

    private static String warnings(List<String> warnings) {
        return warnings.stream()
                .map(warning -> "\nWarning: " + SafeText.oneLine(warning))
                .collect(Collectors.joining());
    }
}
