package dev.runboard.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One publisher's share of a run, such as a worker process.
 *
 * @param lost why the board gave up on it
 * @param errorTail the end of the standard error of one that was lost
 * @param running the ids of the tests that it is in, or was in when it ended
 * @param finished how many attempts it has ended
 * @param peakMemory in bytes
 * @param stalledTest the id of a test that has taken too long; {@code stalledAt} is its thread's stack
 */
public record Lane(
        long id,
        String name,
        long openedAt,
        @Nullable Long closedAt,
        @Nullable String lost,
        @Nullable String errorTail,
        List<Long> running,
        int finished,
        @Nullable Long peakMemory,
        @Nullable Long stalledTest,
        @Nullable String stalledAt)
        implements Entity {
    /** How the name begins of a lane that runs one module's tests. */
    public static String prefixFor(String module) {
        return module + " · ";
    }

    public boolean worksOn(String module) {
        return name.startsWith(prefixFor(module));
    }
}
