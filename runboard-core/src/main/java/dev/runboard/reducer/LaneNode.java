package dev.runboard.reducer;

import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.model.Entity;
import dev.runboard.model.Lane;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A worker, and what it is doing. */
final class LaneNode extends Node {
    private final String publisher;
    final LaneOpened opened;
    private final long openedAt;
    final Set<TestNode> running = new LinkedHashSet<>();
    private int finished;
    private @Nullable Long peakMemory;
    private @Nullable TestNode stalled;
    private @Nullable String stalledAt;

    @Nullable
    Long closedAt;

    @Nullable
    String lost;

    @Nullable
    String errorTail;

    LaneNode(long id, String publisher, LaneOpened opened, long openedAt) {
        super(id);
        this.publisher = publisher;
        this.opened = opened;
        this.openedAt = openedAt;
    }

    boolean working() {
        return closedAt == null && lost == null;
    }

    void began(TestNode test) {
        running.add(test);
    }

    void ended(TestNode test) {
        running.remove(test);
        finished++;
        if (test == stalled) {
            stalled = null;
        }
    }

    /** A heartbeat may be taken just before the test that it names ends, and arrive just after. */
    void beat(@Nullable Long memory, @Nullable TestNode test, @Nullable String stack) {
        if (memory != null && (peakMemory == null || memory > peakMemory)) {
            peakMemory = memory;
        }
        stalled = running.contains(test) ? test : null;
        stalledAt = stack;
    }

    Worker worker() {
        return new Worker(publisher, opened, closedAt != null, lost != null);
    }

    @Override
    Entity entity() {
        List<Long> ids = running.stream().limit(64).map(test -> test.id).toList();
        return new Lane(
                id,
                opened.name(),
                openedAt,
                closedAt,
                lost,
                lost == null ? null : errorTail,
                ids,
                finished,
                peakMemory,
                AttemptNode.idOf(stalled),
                stalled == null ? null : stalledAt);
    }
}
