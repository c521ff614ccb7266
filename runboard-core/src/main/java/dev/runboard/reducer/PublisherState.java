package dev.runboard.reducer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one publisher's own numbers and ids stand for. */
final class PublisherState {
    final ByNumber<TestNode> tests = new ByNumber<>();
    final Map<Long, FixedNode> faults = new HashMap<>();

    /** One for each name that it opened. They close together, and are lost together. */
    final List<LaneNode> lanes = new ArrayList<>(1);

    long lastNumber;

    /** False once its lane is closed or lost: then a test that it left open is no longer running. */
    boolean working() {
        return lanes.isEmpty() || lanes.get(0).working();
    }

    boolean lost() {
        return !lanes.isEmpty() && lanes.get(0).lost != null;
    }

    /** The lane that the test is in, else the first that is idle, else the first. */
    @Nullable
    LaneNode laneFor(TestNode test) {
        LaneNode idle = null;
        for (LaneNode lane : lanes) {
            if (lane.running.contains(test)) {
                return lane;
            }
            idle = idle == null && lane.running.isEmpty() ? lane : idle;
        }
        return idle != null || lanes.isEmpty() ? idle : lanes.get(0);
    }
}
