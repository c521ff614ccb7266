package dev.runboard.reducer;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one publisher's own numbers and ids stand for. */
final class PublisherState {
    final Map<Long, TestNode> tests = new HashMap<>();
    final Map<Long, FixedNode> faults = new HashMap<>();

    @Nullable
    LaneNode lane;

    long lastNumber;

    /** False once its lane is closed or lost: then a test that it left open is no longer running. */
    boolean working() {
        return lane == null || lane.working();
    }
}
