package dev.runboard.cli.tree;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place in a file. What is absent reads as an empty list or map, and what has the wrong shape is a {@link FileFault}. */
public final class Item {
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\w-]{1,80}");
    private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
    private static final Pattern STEP = Pattern.compile("([^.\\[\\]]+)|\\[(\\d{1,9})]");

    private final String file;
    private final String path;
    private final Node node;

    Item(String file, String path, Node node) {
        this.file = file;
        this.path = path;
        this.node = node;
    }

    public boolean isNothing() {
        return node.nothing();
    }

    public boolean isList() {
        return node.items() != null;
    }

    public boolean isMap() {
        return node.fields() != null;
    }

    public boolean has(String key) {
        Map<String, Node> fields = node.fields();
        return fields != null && fields.containsKey(key);
    }

    public Item get(String key) {
        Node field = fields().get(key);
        String step = PLAIN_KEY.matcher(key).matches() ? key : FileFault.quoted(key);
        return new Item(
                file,
                path.isEmpty() ? step : path + "." + step,
                field == null ? Node.scalar(node.line(), "", true) : field);
    }

    /** In the file's order. */
    public Set<String> keys() {
        return fields().keySet();
    }

    public List<Item> items() {
        List<Node> items = node.items();
        if (items == null && !isNothing()) {
            throw misshapen("a list");
        }
        List<Node> all = items == null ? List.of() : items;
        return IntStream.range(0, all.size())
                .mapToObj(i -> new Item(file, path + "[" + i + "]", all.get(i)))
                .toList();
    }

    /** As it is written, stripped; empty if nothing is. In YAML, even {@code null} is a word. */
    public String text() {
        String text = node.text();
        if (text == null) {
            throw misshapen("text");
        }
        return text.strip();
    }

    /** The text on one line, or null if there is none. */
    public @Nullable String optionalName() {
        String name = oneLine(text());
        return name.isEmpty() ? null : name;
    }

    public String name() {
        String name = optionalName();
        if (name == null) {
            throw fault("a name is missing. Give one.");
        }
        return name;
    }

    public static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }

    public void allowOnly(Collection<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw get(key).fault("this key is unknown. Use " + String.join(", ", known) + ".");
            }
        }
    }

    /** As maps, lists, text and null, for a JSON writer. */
    public @Nullable Object plain() {
        if (isMap()) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            keys().forEach(key -> map.put(key, get(key).plain()));
            return map;
        }
        if (isList()) {
            return items().stream().map(Item::plain).toList();
        }
        return isNothing() && text().isEmpty() ? null : text();
    }

    /** What a path such as {@code slices[2].name} leads to, or the last thing on its way that is there. */
    public Item nearest(String below) {
        Item at = this;
        for (Matcher step = STEP.matcher(below); step.find(); ) {
            String key = step.group(1);
            if (key != null && at.has(key)) {
                at = at.get(key);
            } else if (key == null
                    && at.isList()
                    && Integer.parseInt(step.group(2)) < at.items().size()) {
                at = at.items().get(Integer.parseInt(step.group(2)));
            } else {
                break;
            }
        }
        return new Item(file, below, at.node);
    }

    public FileFault fault(String cause) {
        return new FileFault(file, node.line(), path, cause);
    }

    private Map<String, Node> fields() {
        Map<String, Node> fields = node.fields();
        if (fields == null && !isNothing()) {
            throw misshapen("keys with values");
        }
        return fields == null ? Map.of() : fields;
    }

    private FileFault misshapen(String wanted) {
        String text = node.text();
        String found = text != null ? FileFault.quoted(text) : isList() ? "a list" : "keys with values";
        return fault("found " + found + ". Put " + wanted + " here.");
    }
}
