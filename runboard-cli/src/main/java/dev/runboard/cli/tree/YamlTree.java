package dev.runboard.cli.tree;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds a tree for each document from the parser's events, so that no scalar is ever taken for a number or a flag. */
final class YamlTree {
    private static final int MOST_ALIASED = 100_000;
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private final String file;
    private final Iterator<Event> events;
    private final Map<String, Node> anchors = new HashMap<>();
    private long aliased;

    private YamlTree(String file, String text) {
        this.file = file;
        // With one buffer for all, a long scalar is not copied again and again.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 1).build();
        events = new Parse(settings).parseString(text).iterator();
    }

    static List<Node> read(String file, String text) {
        try {
            return new YamlTree(file, text).documents();
        } catch (MarkedYamlEngineException broken) {
            int line = broken.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
            String context = broken.getContextMark()
                    .filter(mark -> mark.getLine() + 1 != line)
                    .map(mark -> ", " + broken.getContext() + " from line " + (mark.getLine() + 1))
                    .orElse("");
            throw new FileFault(
                    file,
                    line,
                    "",
                    "it is not valid YAML (" + broken.getProblem() + context
                            + "). Check the indentation, and put quotes round a name with punctuation.");
        } catch (ReaderException control) {
            int at = Math.max(0, text.indexOf(control.getCodePoint()));
            throw new FileFault(
                    file,
                    (int) text.substring(0, at + 1).lines().count(),
                    "",
                    String.format("YAML does not allow the character U+%04X. Remove it.", control.getCodePoint()));
        } catch (YamlEngineException | NumberFormatException broken) {
            throw new FileFault(file, "it is not valid YAML (" + broken.getMessage() + ").");
        }
    }

    private List<Node> documents() {
        List<Node> documents = new ArrayList<>();
        while (events.hasNext()) {
            if (events.next().getEventId() == Event.ID.DocumentStart) {
                anchors.clear();
                documents.add(value(events.next(), 0));
            }
        }
        return documents;
    }

    private Node value(Event event, int depth) {
        int line = event.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
        if (depth > Node.DEEPEST) {
            throw FileFault.tooDeep(file, line);
        }
        if (event instanceof AliasEvent alias) {
            return anchored(alias.getAlias().getValue(), line);
        }
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = Node.scalar(line, scalar.getValue(), scalar.isPlain() && NULLS.contains(scalar.getValue()));
        } else if (event.getEventId() == Event.ID.SequenceStart) {
            node = Node.list(line, items(depth));
        } else {
            node = Node.map(line, fields(depth));
        }
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), node));
        return node;
    }

    private Node anchored(String name, int line) {
        Node node = anchors.get(name);
        if (node == null) {
            throw new FileFault(
                    file,
                    line,
                    "",
                    "no value above it in this document has the anchor &" + name
                            + ". Add the anchor, or put quotes round a name that begins with *.");
        }
        aliased += node.weight();
        if (aliased > MOST_ALIASED) {
            throw new FileFault(file, line, "", "its aliases stand for more than 100,000 values. Use fewer.");
        }
        return node;
    }

    private List<Node> items(int depth) {
        List<Node> items = new ArrayList<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.SequenceEnd; next = events.next()) {
            items.add(value(next, depth + 1));
        }
        return items;
    }

    private Map<String, Node> fields(int depth) {
        Map<String, Node> fields = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.MappingEnd; next = events.next()) {
            Node key = value(next, depth + 1);
            String name = key.text();
            if (name == null) {
                throw new FileFault(file, key.line(), "", "a key is a list or a map. Put quotes round it.");
            }
            Node value = value(events.next(), depth + 1).on(key.line());
            if (next instanceof ScalarEvent scalar && scalar.isPlain() && name.equals("<<")) {
                merged.addAll(requireNonNullElse(value.items(), List.of(value)));
            } else if (fields.putIfAbsent(name, value) != null) {
                throw FileFault.repeatedKey(file, key.line(), name, requireNonNull(fields.get(name)));
            }
        }
        for (Node other : merged) {
            Map<String, Node> more = other.fields();
            if (more == null) {
                throw new FileFault(file, other.line(), "", "<< merges only maps. Give it the alias of one.");
            }
            more.forEach(fields::putIfAbsent);
        }
        return fields;
    }
}
