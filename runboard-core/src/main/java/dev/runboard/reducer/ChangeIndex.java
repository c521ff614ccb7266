package dev.runboard.reducer;

import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Nodes in the order of their last change, so that "what changed after N" costs what it returns. A changed node is
 * appended again; its old slot goes stale, and stale slots are swept out when they are half of the array.
 */
final class ChangeIndex {
    /** Stands in a stale slot, so that a sweep need not look at the nodes that stay where they are. */
    private static final Node STALE = new Node(0) {
        @Override
        @Nullable
        Entity entity() {
            return null;
        }
    };

    private final PagedList<Node> nodes = new PagedList<>();
    private long[] seqs = new long[4];
    private int stale;

    void touch(Node node, long seq) {
        if (node.slot >= 0) {
            if (node.slot == nodes.size() - 1) {
                seqs[node.slot] = seq;
                return;
            }
            stale++;
            nodes.set(node.slot, STALE);
        }
        if (nodes.size() == seqs.length) {
            makeRoom();
        }
        node.slot = nodes.size();
        nodes.add(node);
        seqs[node.slot] = seq;
    }

    void add(Entity entity) {
        touch(new FixedNode(entity), entity.id());
    }

    /** A page ends only between two sequence numbers, so it can run a little over the limit. */
    Changes after(long cursor, int limit, long latest, RunSummary summary, @Nullable Long test) {
        boolean reset = cursor <= 0 || cursor > latest;
        List<Entity> entities = new PagedList<>();
        List<Long> removed = new ArrayList<>();
        long reached = 0;
        for (int slot = reset ? 0 : firstSlotAfter(cursor); slot < nodes.size(); slot++) {
            Node node = nodes.get(slot);
            if (node == STALE) {
                continue;
            }
            if (entities.size() + removed.size() >= limit && seqs[slot] > reached) {
                return new Changes(summary, test, reached, reset, true, entities, removed);
            }
            reached = seqs[slot];
            Entity entity = node.entity();
            if (entity != null) {
                entities.add(entity);
            } else if (!reset) {
                removed.add(node.id);
            }
        }
        return new Changes(summary, test, latest, reset, false, entities, removed);
    }

    List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        collectAfter(0, entities, new ArrayList<>());
        return entities;
    }

    /** Adds all that changed after the cursor to the lists. */
    void collectAfter(long cursor, List<Entity> entities, List<Long> removed) {
        for (int slot = firstSlotAfter(cursor); slot < nodes.size(); slot++) {
            Node node = nodes.get(slot);
            if (node != STALE) {
                Entity entity = node.entity();
                if (entity != null) {
                    entities.add(entity);
                } else {
                    removed.add(node.id);
                }
            }
        }
    }

    private int firstSlotAfter(long cursor) {
        int low = 0;
        int high = nodes.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (seqs[middle] <= cursor) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void makeRoom() {
        if (stale * 2 < seqs.length) {
            seqs = Arrays.copyOf(seqs, seqs.length * 2);
            return;
        }
        int kept = 0;
        for (int slot = 0; slot < nodes.size(); slot++) {
            Node node = nodes.get(slot);
            if (node == STALE) {
                continue;
            }
            if (kept < slot) {
                node.slot = kept;
                nodes.set(kept, node);
                seqs[kept] = seqs[slot];
            }
            kept++;
        }
        nodes.keepFirst(kept);
        stale = 0;
    }
}
