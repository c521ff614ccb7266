package dev.runboard.cli.modelfile;

import dev.runboard.cli.tree.FileFault;
import dev.runboard.cli.tree.Item;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the JSON of eventmodelers.ai. Real exports break its schema, so only what is used is checked. */
final class BoardExport {
    private BoardExport() {}

    /** The root is a whole board, or a single slice. */
    static Contents read(Item root) {
        List<Item> slices = root.has("slices") ? inOrder(root.get("slices").items()) : List.of(root);
        BoardArrows arrows = new BoardArrows(slices);
        Set<String> contexts = slices.stream()
                .flatMap(slice -> Stream.ofNullable(slice.get("context").optionalName()))
                .collect(Collectors.toSet());
        String name = root.get("context").optionalName();
        if (name == null && contexts.size() == 1) {
            name = contexts.iterator().next();
        }
        Map<String, String> groups = groupsOf(root);
        List<SliceDraft> drafts = new ArrayList<>();
        for (Item slice : slices) {
            SliceDraft draft = BoardSlice.read(slice, arrows);
            String context = slice.get("context").optionalName();
            // A context that is the whole model's divides nothing.
            boolean divides = contexts.size() > 1 || !Objects.equals(context, name);
            draft.chapter = Optional.ofNullable(slice.get("chapter").optionalName())
                    .orElse(groups.getOrDefault(slice.get("id").text(), divides ? context : null));
            drafts.add(draft);
        }
        return new Contents("eventmodelers.ai", name, drafts);
    }

    /** Those with no index come last, in the file's order. */
    private static List<Item> inOrder(List<Item> slices) {
        slices.forEach(BoardExport::indexOf);
        return slices.stream()
                .sorted(Comparator.comparingDouble(BoardExport::indexOf))
                .toList();
    }

    private static double indexOf(Item slice) {
        Item index = slice.get("index");
        try {
            return index.text().isEmpty() ? Double.POSITIVE_INFINITY : Double.parseDouble(index.text());
        } catch (NumberFormatException e) {
            throw index.fault("found " + FileFault.quoted(index.text()) + ". Put a number here.");
        }
    }

    /** The title of each slice's group, by the slice's id. */
    private static Map<String, String> groupsOf(Item root) {
        Map<String, String> groups = new HashMap<>();
        for (Item group : root.get("sliceGroups").items()) {
            String title = group.get(group.has("title") ? "title" : "name").optionalName();
            if (title != null) {
                group.get("sliceIds").items().forEach(id -> groups.putIfAbsent(id.text(), title));
            }
        }
        return groups;
    }
}
