package dev.runboard.notification;

import static java.util.Objects.requireNonNull;

import dev.runboard.wire.Notification;
import dev.runboard.wire.NotificationPage;
import java.time.Clock;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The latest notifications, for pages. Their numbers follow the clock, so a cursor outlasts a restart. */
final class Feed {
    private static final int KEPT = 1000;

    private final NavigableMap<Long, Notification> kept = new TreeMap<>();
    private final Clock clock;
    private long latest;
    private long dropped;

    Feed(Clock clock) {
        this.clock = clock;
    }

    synchronized long nextNumber() {
        return Math.max(latest + 1, clock.millis());
    }

    /** The number of the last one that has made way. */
    synchronized long dropped() {
        return dropped;
    }

    synchronized void add(Notification notification) {
        add(nextNumber(), notification);
    }

    synchronized void add(long number, Notification notification) {
        latest = number;
        kept.put(latest, notification);
        if (kept.size() > KEPT) {
            dropped = requireNonNull(kept.pollFirstEntry()).getKey();
        }
    }

    synchronized long latest() {
        return latest;
    }

    synchronized NotificationPage after(long cursor) {
        return new NotificationPage(
                List.copyOf(kept.tailMap(cursor, false).values()), Math.max(cursor, latest), cursor < dropped);
    }
}
