package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.model.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A test's detail as it grew, without the rest of its run. */
public final class DetailSteps {
    /** Takes what changed in one stretch of the log. */
    @FunctionalInterface
    public interface Taker {
        void take(int stretch, List<Entity> entities, List<Long> removed);
    }

    private DetailSteps() {}

    /**
     * Tells the taker of each stretch in which the detail changed.
     *
     * @param history the events that {@link RunReducer#historyOf} names
     * @param ends the last sequence number of each stretch, in order; the last is at or past the history's end
     */
    public static void of(List<Envelope> history, long[] ends, Taker taker) {
        TestDetail detail = new TestDetail();
        long taken = 0;
        for (int next = 0; next < history.size(); ) {
            int found = Arrays.binarySearch(ends, history.get(next).seq());
            int stretch = found < 0 ? -found - 1 : found;
            while (next < history.size() && history.get(next).seq() <= ends[stretch]) {
                detail.apply(history.get(next++));
            }
            List<Entity> entities = new ArrayList<>(2);
            List<Long> removed = new ArrayList<>(0);
            detail.index.collectAfter(taken, entities, removed);
            if (!entities.isEmpty() || !removed.isEmpty()) {
                taker.take(stretch, entities, removed);
            }
            taken = ends[stretch];
        }
    }
}
