package dev.runboard.reducer;

import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Bound;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.model.BoundTest;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.BoundTest.Seen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tests that are bound to slices. A run that has none pays nothing for it. */
final class BoundTests {
    private static final int MOST_BINDINGS = 50;
    private static final int MOST_TOUCHES = 200;

    private static final class Entry {
        final List<Binding> bindings = new ArrayList<>(1);
        final List<Seen> touches = new ArrayList<>(0);
        boolean cut;
    }

    private final Map<TestNode, Entry> entries = new LinkedHashMap<>();

    /** Many tests name the same few slices and types, which are held once. */
    private final Map<Binding, Binding> bindings = new HashMap<>();

    private final Map<Seen, Seen> types = new HashMap<>();
    private int count;

    void apply(TestNode test, TestEvent event) {
        if (event instanceof Bound bound) {
            bind(entries.computeIfAbsent(test, node -> new Entry()), new Binding(bound.model(), bound.slice()));
            return;
        }
        Entry entry = entries.isEmpty() ? null : entries.get(test);
        if (entry != null && event instanceof AttemptStarted) {
            entry.touches.clear();
            entry.cut = false;
        } else if (entry != null && event instanceof Touched type) {
            touch(entry, new Seen(type.kind(), type.name(), type.fullName(), type.acting()));
        }
    }

    private void bind(Entry entry, Binding binding) {
        if (entry.bindings.size() < MOST_BINDINGS && !entry.bindings.contains(binding)) {
            entry.bindings.add(bindings.computeIfAbsent(binding, same -> same));
            count++;
        }
    }

    /** The order within the act tells which command an event followed. Outside the act, once is enough. */
    private void touch(Entry entry, Seen seen) {
        int last = entry.touches.lastIndexOf(seen);
        boolean full = entry.touches.size() == MOST_TOUCHES;
        if (last >= 0 && (full || !seen.acting() || last == entry.touches.size() - 1)) {
            return;
        }
        if (full) {
            entry.cut = true;
        } else {
            entry.touches.add(types.computeIfAbsent(seen, same -> same));
        }
    }

    /** How many bindings there are; null for none, so that a summary does not mention them. */
    @Nullable
    Integer count() {
        return count == 0 ? null : count;
    }

    List<BoundTest> list() {
        List<BoundTest> list = new ArrayList<>(entries.size());
        entries.forEach((test, entry) -> list.add(new BoundTest(
                test.entity(), test.module(), List.copyOf(entry.bindings), List.copyOf(entry.touches), entry.cut)));
        return list;
    }
}
