package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.Heartbeat;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.model.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lanes of a run. */
final class Lanes {
    private static final int MOST_PER_PUBLISHER = 64;

    private final ChangeIndex index;
    private final Map<String, PublisherState> publishers;
    private final List<LaneNode> all = new ArrayList<>();
    private final List<LaneNode> firsts = new ArrayList<>();
    private int unclosed;
    private int working;
    private int mostAtOnce;

    Lanes(ChangeIndex index, Map<String, PublisherState> publishers) {
        this.index = index;
        this.publishers = publishers;
    }

    /** Whose lane an event is about, or null for any other event. */
    static @Nullable String subjectOf(Envelope envelope) {
        RunEvent event = envelope.event();
        if (event instanceof LaneLost lost) {
            return lost.publisher();
        }
        if (event instanceof LaneRevived revived) {
            return revived.publisher();
        }
        return event instanceof LaneOpened || event instanceof LaneClosed || event instanceof Heartbeat
                ? envelope.publisher()
                : null;
    }

    /** Returns whether the lane stopped working, or went back to it. */
    boolean apply(String subject, Envelope envelope) {
        PublisherState publisher = publishers.get(subject);
        if (publisher == null) {
            return false;
        }
        if (envelope.event() instanceof LaneOpened opened) {
            open(subject, publisher, opened, envelope);
            return false;
        }
        boolean changed = false;
        for (LaneNode lane : publisher.lanes) {
            changed |= lane.closedAt == null && apply(lane, publisher, envelope);
        }
        return changed;
    }

    /** A publisher that runs several tests at once may open a lane for each, under names of their own. */
    private void open(String subject, PublisherState publisher, LaneOpened opened, Envelope envelope) {
        if (!publisher.working()
                || publisher.lanes.size() == MOST_PER_PUBLISHER
                || publisher.lanes.stream().anyMatch(lane -> lane.opened.name().equals(opened.name()))) {
            return;
        }
        LaneNode lane = new LaneNode(envelope.seq(), subject, opened, envelope.at());
        if (publisher.lanes.isEmpty()) {
            firsts.add(lane);
        }
        publisher.lanes.add(lane);
        all.add(lane);
        unclosed++;
        mostAtOnce = Math.max(mostAtOnce, ++working);
        index.touch(lane, envelope.seq());
    }

    private boolean apply(LaneNode lane, PublisherState publisher, Envelope envelope) {
        RunEvent event = envelope.event();
        boolean wasWorking = lane.working();
        if (event instanceof LaneClosed) {
            lane.closedAt = envelope.at();
            lane.lost = null;
            unclosed--;
        } else if (event instanceof LaneLost lost) {
            lane.lost = lost.reason();
            lane.errorTail = lost.errorTail();
        } else if (event instanceof LaneRevived) {
            lane.lost = null;
        } else if (event instanceof Heartbeat beat) {
            lane.beat(beat.peakMemory(), publisher.tests.getIfAny(beat.stalledTest()), beat.stalledAt());
        }
        index.touch(lane, envelope.seq());
        working += Boolean.compare(lane.working(), wasWorking);
        return lane.working() != wasWorking;
    }

    int unclosed() {
        return unclosed;
    }

    int mostAtOnce() {
        return mostAtOnce;
    }

    List<Entity> entities() {
        return all.stream().map(LaneNode::entity).toList();
    }

    List<Worker> workers() {
        return firsts.stream().map(LaneNode::worker).toList();
    }
}
