package dev.runboard.runs;

import dev.runboard.masking.Masking;
import dev.runboard.store.RunStore;
import dev.runboard.trouble.Notices;
import java.time.Clock;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * What every run of one application shares.
 *
 * @param workers store backlogs, and catch up with other replicas' runs
 * @param changed is called under a run's lock, and must return at once
 */
record RunContext(
        RunStore store,
        RunIndex index,
        OutlineWriter outlines,
        ScheduledExecutorService workers,
        Masking masking,
        Notices notices,
        Clock clock,
        Runnable changed) {

    /** Between two attempts at a store that is away. */
    static final long RETRY_MILLIS = 250;

    boolean shared() {
        return store.isShared();
    }

    /** False if the board is closing. */
    @SuppressWarnings("FutureReturnValueIgnored") // the work catches what it throws
    boolean later(long millis, Runnable work) {
        try {
            workers.schedule(work, millis, TimeUnit.MILLISECONDS);
            return true;
        } catch (RejectedExecutionException closing) {
            return false;
        }
    }
}
