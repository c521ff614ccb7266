package dev.runboard.cli.modelfile;

import dev.runboard.cli.tree.FileFault;
import dev.runboard.cli.tree.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The arrows of an eventmodelers.ai board. An export may list one at either of its ends, or at both. */
final class BoardArrows {
    /** Where a slice keeps the elements of each type. */
    private static final Map<String, String> LISTS = Map.of(
            "commands", "COMMAND",
            "events", "EVENT",
            "readmodels", "READMODEL",
            "screens", "SCREEN",
            "processors", "AUTOMATION");

    /** What is at the other end of an arrow. */
    private record End(String type, String title) {}

    private record Element(String type, Item item) {}

    private final Map<String, Element> byId = new HashMap<>();
    private final Map<String, Set<End>> into = new HashMap<>();
    private final Map<String, Set<End>> outOf = new HashMap<>();

    BoardArrows(List<Item> slices) {
        List<Element> elements = new ArrayList<>();
        for (Item slice : slices) {
            LISTS.forEach(
                    (list, type) -> slice.get(list).items().forEach(item -> elements.add(new Element(type, item))));
        }
        elements.forEach(element -> byId.putIfAbsent(element.item().get("id").text(), element));
        byId.remove("");
        for (Element element : elements) {
            for (Item dependency : element.item().get("dependencies").items()) {
                (isInbound(dependency) ? outOf : into)
                        .computeIfAbsent(dependency.get("id").text(), first -> new LinkedHashSet<>())
                        .add(new End(element.type(), titleOf(element.item())));
            }
        }
        into.remove("");
        outOf.remove("");
    }

    private static boolean isInbound(Item dependency) {
        Item type = dependency.get("type");
        if (!is(type, "INBOUND") && !is(type, "OUTBOUND")) {
            throw type.fault("found " + FileFault.quoted(type.text()) + ". Put INBOUND or OUTBOUND here.");
        }
        return is(type, "INBOUND");
    }

    static boolean is(Item value, String word) {
        return value.text().equalsIgnoreCase(word);
    }

    /** A linked copy stands for its original, whatever it is called. */
    String titleOf(Item element) {
        return originalOf(element).get("title").name();
    }

    Item originalOf(Item element) {
        Element original = byId.get(element.get("linkedId").text());
        return original == null ? element : original.item();
    }

    /** The titles of the elements of one type that point at this one. */
    List<String> inbound(Item element, String type) {
        return ends(element, "INBOUND", into, type);
    }

    List<String> outbound(Item element, String type) {
        return ends(element, "OUTBOUND", outOf, type);
    }

    private List<String> ends(Item element, String direction, Map<String, Set<End>> toldByOthers, String type) {
        Stream<End> own = element.get("dependencies").items().stream()
                .filter(dependency -> is(dependency.get("type"), direction))
                .flatMap(dependency -> endOf(dependency).stream());
        return Stream.concat(own, toldByOthers.getOrDefault(element.get("id").text(), Set.of()).stream())
                .filter(end -> end.type().equalsIgnoreCase(type))
                .map(End::title)
                .toList();
    }

    /** Empty for an arrow to something that has left the board. */
    private Optional<End> endOf(Item dependency) {
        Element known = byId.get(dependency.get("id").text());
        return known != null
                ? Optional.of(new End(known.type(), titleOf(known.item())))
                : Optional.ofNullable(dependency.get("title").optionalName())
                        .map(title -> new End(dependency.get("elementType").text(), title));
    }
}
