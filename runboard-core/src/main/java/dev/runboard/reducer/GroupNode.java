package dev.runboard.reducer;

import dev.runboard.model.Entity;
import dev.runboard.model.Outcome;
import dev.runboard.model.TestGroup;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node of the test tree. It keeps the counts of all beneath it, so they are never rescanned. */
final class GroupNode extends Node {
    final @Nullable GroupNode parent;
    final Map<String, GroupNode> children = new LinkedHashMap<>(4);
    final String name;
    private final long order;
    private final Tally tally = new Tally();

    GroupNode(long id, @Nullable GroupNode parent, String name, long order) {
        super(id);
        this.parent = parent;
        this.name = name;
        this.order = order;
    }

    void move(@Nullable Outcome from, Outcome to) {
        tally.move(from, to);
    }

    @Override
    Entity entity() {
        return new TestGroup(id, parent == null ? null : parent.id, order, name, tally.outcome(), tally.counts());
    }
}
