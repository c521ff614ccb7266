package dev.runboard.cli.tree;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value as it was written.
 *
 * @param text present for a scalar, whatever it looks like
 * @param nothing it is absent, or is spelt like a null
 * @param weight how many values it holds, itself included, once aliases are spelt out
 */
record Node(
        int line,
        @Nullable String text,
        boolean nothing,
        @Nullable List<Node> items,
        @Nullable Map<String, Node> fields,
        long weight) {
    static final int DEEPEST = 100;

    static Node scalar(int line, String text, boolean nothing) {
        return new Node(line, text, nothing, null, null, 1);
    }

    static Node list(int line, List<Node> items) {
        return new Node(line, null, false, items, null, weigh(items));
    }

    static Node map(int line, Map<String, Node> fields) {
        return new Node(line, null, false, null, fields, weigh(fields.values()));
    }

    /** A field is found by the line of its key. */
    Node on(int otherLine) {
        return new Node(otherLine, text, nothing, items, fields, weight);
    }

    private static long weigh(Collection<Node> parts) {
        return 1 + parts.stream().mapToLong(Node::weight).sum();
    }
}
