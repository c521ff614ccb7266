package dev.runboard.cli.modelfile;

import static java.util.Objects.requireNonNull;

import dev.runboard.cli.tree.FileFault;
import dev.runboard.cli.tree.Item;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A line of an emlang slice or test, such as {@code e: Cart/ItemAdded}.
 *
 * @param written the name with its swimlane
 * @param lane empty if there is none
 */
record EmlangElement(ElementType type, String written, String lane, String name) {
    enum ElementType {
        TRIGGER,
        COMMAND,
        EVENT,
        VIEW,
        EXCEPTION
    }

    private static final Map<String, ElementType> KEYS = keys();

    private static Map<String, ElementType> keys() {
        Map<String, ElementType> keys = new LinkedHashMap<>();
        List.of("t", "trg", "trigger").forEach(key -> keys.put(key, ElementType.TRIGGER));
        List.of("c", "cmd", "command").forEach(key -> keys.put(key, ElementType.COMMAND));
        List.of("e", "evt", "event").forEach(key -> keys.put(key, ElementType.EVENT));
        List.of("v", "view").forEach(key -> keys.put(key, ElementType.VIEW));
        List.of("x", "err", "exception").forEach(key -> keys.put(key, ElementType.EXCEPTION));
        return keys;
    }

    static List<EmlangElement> allIn(Item list, Set<ElementType> allowed) {
        return list.items().stream().map(item -> read(item, allowed)).toList();
    }

    private static EmlangElement read(Item element, Set<ElementType> allowed) {
        List<String> known = KEYS.keySet().stream()
                .filter(key -> allowed.contains(KEYS.get(key)))
                .toList();
        List<String> keys = element.isMap()
                ? element.keys().stream().filter(key -> !key.equals("props")).toList()
                : List.of();
        if (keys.size() != 1 || !known.contains(keys.get(0))) {
            throw element.fault((keys.isEmpty()
                            ? "it has no type"
                            : "it has " + FileFault.quoted(String.join(", ", keys)))
                    + ". Give an element here exactly one of the keys " + String.join(", ", known) + ", as in \"- "
                    + known.get(0) + ": Name\" with a plain space after the colon, and put all else under props.");
        }
        Item value = element.get(keys.get(0));
        String written = value.name();
        if (written.endsWith("/")) {
            throw value.fault(FileFault.quoted(written) + " is only a swimlane. Put a name after the slash.");
        }
        int slash = written.indexOf('/');
        return new EmlangElement(
                requireNonNull(KEYS.get(keys.get(0))),
                written,
                written.substring(0, Math.max(0, slash)).strip(),
                written.substring(slash + 1).strip());
    }
}
