package dev.runboard.eventmodel.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.Specification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the sources' slices by name, and puts them in order. */
public final class Merge {
    private final Map<String, SliceSayings> slices = new HashMap<>();
    private final Map<String, String> chapterNames = new HashMap<>();
    private final Order sliceOrder = new Order();
    private final Order chapterOrder = new Order();

    private Merge() {}

    public static Merged of(ModelSources sources) {
        Merge merge = new Merge();
        sources.declared().forEach((name, source) -> merge.add(name, source.document()));
        // The document with the most slices is the best guide to the whole.
        sources.declared().values().stream()
                .map(DeclaredSource::document)
                .sorted(Comparator.comparing(ModelDocument::partial)
                        .thenComparing(document -> -document.slices().size()))
                .forEach(merge::order);
        sources.suites().forEach(merge::add);
        return merge.finish(sources);
    }

    private void add(String source, ModelDocument document) {
        chaptersOf(document).forEach(chapter -> chapterNames.putIfAbsent(Names.key(chapter), chapter));
        document.slices()
                .forEach(slice -> sayings(slice.name())
                        .declared
                        .add(new SliceSayings.Declared(source, document.checkout(), document.partial(), slice)));
    }

    private void add(String source, SuiteSource suite) {
        suite.slices().forEach((slice, specifications) -> {
            sayings(slice).specified.add(new SliceSayings.Specified(source, suite, specifications));
            sliceOrder.append(Names.key(slice));
        });
    }

    private SliceSayings sayings(String name) {
        return slices.computeIfAbsent(Names.key(name), key -> new SliceSayings(name));
    }

    private void order(ModelDocument document) {
        chapterOrder.weave(chaptersOf(document).map(Names::key).distinct().toList());
        List<String> keys =
                document.slices().stream().map(slice -> Names.key(slice.name())).toList();
        if (document.partial()) {
            keys.forEach(sliceOrder::append);
        } else {
            sliceOrder.weave(keys);
        }
    }

    private static Stream<String> chaptersOf(ModelDocument document) {
        return Stream.concat(
                requireNonNullElse(document.chapters(), List.<String>of()).stream(),
                document.slices().stream().flatMap(slice -> Stream.ofNullable(slice.chapter())));
    }

    private Merged finish(ModelSources sources) {
        Map<@Nullable String, List<SliceSayings>> byChapter = new LinkedHashMap<>();
        List<String> chapters = chapterOrder.keys().stream()
                .map(key -> requireNonNull(chapterNames.get(key)))
                .toList();
        chapters.forEach(chapter -> byChapter.put(chapter, new ArrayList<>()));
        for (String key : sliceOrder.keys()) {
            SliceSayings slice = requireNonNull(slices.get(key));
            byChapter
                    .computeIfAbsent(chapterOf(slice), none -> new ArrayList<>())
                    .add(slice);
        }
        List<SliceSayings> columns =
                byChapter.values().stream().flatMap(List::stream).toList();
        Vocabulary vocabulary = new Vocabulary(columns);
        List<MergedSlice> merged = new ArrayList<>();
        List<List<Proof>> proofs = new ArrayList<>();
        for (SliceSayings slice : columns) {
            SliceSpecifications specifications = new SliceSpecifications(slice);
            merged.add(merge(slice, specifications, vocabulary));
            proofs.add(specifications.proofs());
        }
        Links links = new Links(merged);
        return new Merged(
                new MergedModel(sources.name(), sources.listed(), chapters, merged, links.links(), links.warnings()),
                proofs,
                vocabulary);
    }

    private @Nullable String chapterOf(SliceSayings slice) {
        String chapter = slice.first(SliceDocument::chapter);
        return chapter == null ? null : chapterNames.get(Names.key(chapter));
    }

    private MergedSlice merge(SliceSayings slice, SliceSpecifications specifications, Vocabulary vocabulary) {
        Map<Role, List<RoleClaim>> claims = RoleClaim.of(slice, vocabulary, specifications.allBound());
        List<Specification> listed = specifications.listed();
        List<Hotspot> hotspots = new ArrayList<>(Disagreements.of(slice, claims));
        listed.stream()
                .filter(Specification::pending)
                .map(SliceSpecifications::hotspot)
                .forEach(hotspots::add);
        return new MergedSlice(
                slice.name,
                slice.kind(),
                chapterOf(slice),
                slice.first(SliceDocument::description),
                slice.sources(),
                Elements.of(claims),
                listed,
                hotspots);
    }
}
