package dev.runboard.runs;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunSettled;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.model.RunStatus;
import dev.runboard.reducer.RunReducer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Which of the board's own events a run needs, given its state. They are asked again after every catching up, so none
 * is written twice, whether another replica came first or a write that seemed to fail had been stored.
 */
final class BoardEvents {
    private BoardEvents() {}

    /** Sealed, or given up by the queue. Whoever still executes such an orphan has lost it to the others. */
    static boolean isOverForGood(RunReducer state) {
        if (state.live() || state.sealed()) {
            return state.sealed();
        }
        return state.summary().wasQueued();
    }

    static boolean isNews(RunEvent event, RunReducer state) {
        if (event instanceof RunSealed) {
            return !isOverForGood(state);
        }
        if (event instanceof RunOrphaned || event instanceof RunSettled) {
            return state.live();
        }
        if (event instanceof RunStarted) {
            // One that is over is to refuse it, so that nothing executes.
            return !state.live() || state.summary().startedAt() == null;
        }
        if (event instanceof CancelRequested) {
            return !isOverForGood(state) && state.summary().reason() == null;
        }
        return !(event instanceof LaneLost lost && state.isLost(lost.publisher()));
    }

    /** What must precede a batch from outside. Any, even an empty one, brings an orphan back; a settled run needs news. */
    static List<RunEvent> revivalsFor(List<Offer> batch, RunReducer state) {
        if (isOverForGood(state)) {
            return List.of();
        }
        Set<String> withNews = new LinkedHashSet<>();
        String lastWithNews = null;
        for (Offer sent : batch) {
            if (!sent.publisher().equals(lastWithNews) && sent.n() > state.lastNumberOf(sent.publisher())) {
                lastWithNews = sent.publisher();
                withNews.add(lastWithNews);
            }
        }
        List<RunEvent> revivals = new ArrayList<>();
        if (!state.live() && (!withNews.isEmpty() || state.summary().status() == RunStatus.ORPHANED)) {
            revivals.add(new RunRevived());
        }
        withNews.stream().filter(state::isLost).map(LaneRevived::new).forEach(revivals::add);
        return revivals;
    }
}
