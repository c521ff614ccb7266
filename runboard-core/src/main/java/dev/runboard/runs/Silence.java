package dev.runboard.runs;

import java.time.Duration;
import java.util.List;

/**
 * The coordinator's watch over the runs from elsewhere. Only time in which it could have heard a publisher counts: none
 * before it took over, and none before the database's last outage.
 */
final class Silence {
    private final RunContext context;
    private final Following following;
    private volatile long listeningSince;
    private long interruptions;

    Silence(RunContext context, Following following) {
        this.context = context;
        this.following = following;
    }

    void listenFromNow() {
        listeningSince = context.clock().millis();
    }

    void judge(Duration patience) {
        List<Run> watched = context.index().live().stream()
                .filter(run -> !run.summary().wasQueued())
                .toList();
        if (watched.isEmpty()) {
            return;
        }
        // All that was heard anywhere until now is known after the round.
        long now = context.clock().millis();
        following.catchUp();
        if (wasInterrupted() || following.isTroubled()) {
            return;
        }
        for (Run run : watched) {
            if (!following.isBehindWith(run.id())) {
                run.writer().tend(patience, listeningSince, now);
            }
        }
    }

    private synchronized boolean wasInterrupted() {
        long before = interruptions;
        interruptions = following.interruptions();
        if (interruptions != before) {
            listenFromNow();
        }
        return interruptions != before;
    }
}
