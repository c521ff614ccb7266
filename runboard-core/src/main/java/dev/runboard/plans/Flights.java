package dev.runboard.plans;

import dev.runboard.model.Origin;
import dev.runboard.model.PlanRef;
import dev.runboard.model.RunSummary;
import dev.runboard.queue.RunQueue;
import dev.runboard.queue.Stop;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.StartRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan's dealings with runs: launching, following and cancelling them. It reads summaries only. */
record Flights(Runs runs, RunQueue queue, Launch launch) {

    /** Fills the cells in their order, until the room is used or the queue takes no more for now. Returns the new runs. */
    List<String> launch(Plan plan, List<Cell> due, int room, @Nullable String user) {
        List<String> launched = new ArrayList<>();
        plan.delayed.clear();
        for (Cell cell : due) {
            CellKey key = cell.key();
            try {
                for (int i = 0; i < cell.counts().remaining() && launched.size() < room; i++) {
                    String run = launch.start(
                            StartRequest.of(List.of(key.scenario()))
                                    .variant(key.variant())
                                    .build(),
                            plan.ref(key),
                            user);
                    plan.ledger.add(key, run);
                    launched.add(run);
                }
            } catch (Refusal e) {
                if (e.kind() == Refusal.Kind.BUSY || e.kind() == Refusal.Kind.UNAVAILABLE) {
                    plan.delayed.put(key, String.valueOf(e.getMessage()));
                    break;
                }
                plan.refused.put(key, String.valueOf(e.getMessage()));
            } catch (RuntimeException e) {
                Notices.LOG.log(System.Logger.Level.WARNING, "A run of a plan could not be launched", e);
                plan.refused.put(
                        key, "A run could not be launched, and the application's log says why. Top up tries again.");
            }
        }
        return launched;
    }

    /** Writes down what has become of the runs in flight. False if nothing has. */
    boolean follow(Plan plan) {
        boolean changed = plan.leftovers.removeIf(run -> !resultOf(run).inFlight());
        for (String run : plan.ledger.inFlight()) {
            changed |= plan.ledger.update(run, resultOf(run));
        }
        return changed;
    }

    private Result resultOf(String run) {
        return find(run).map(Result::of).orElse(Result.NONE);
    }

    /** Empty once retention has deleted it. */
    Optional<RunSummary> find(String run) {
        return runs.find(run);
    }

    boolean isOf(Plan plan, String run) {
        return find(run)
                .map(RunSummary::origin)
                .map(Origin::plan)
                .filter(ref -> ref.id().equals(plan.id))
                .isPresent();
    }

    /** Returns the runs that it cancelled. The waiting ones go first, so that none of them gets a freed slot. */
    List<String> cancel(Plan plan, boolean executingToo, @Nullable String user) {
        List<String> cancelled = new ArrayList<>(cancelWaiting(plan, plan.inFlight(), user));
        if (executingToo) {
            cancelled.addAll(stop(plan, Stop.KILL_ACTIVE, plan.inFlight(), user));
        }
        return cancelled;
    }

    List<String> cancelWaiting(Plan plan, List<String> among, @Nullable String user) {
        return stop(plan, Stop.CLEAR_PENDING, among, user);
    }

    private List<String> stop(Plan plan, Stop stop, List<String> among, @Nullable String user) {
        List<String> cancelled = queue.stop(stop, among, user).runs();
        plan.ledger.withdraw(cancelled);
        return cancelled;
    }

    /** Finds, by their origin, the runs that were launched but not yet written down when the application stopped. */
    void recover(Map<String, Plan> plans) {
        List<RunSummary> oldestFirst = new ArrayList<>(
                runs.newest(RunSummary::catalogued, 0, Integer.MAX_VALUE).runs());
        Collections.reverse(oldestFirst);
        for (RunSummary run : oldestFirst) {
            PlanRef ref = run.origin() == null ? null : run.origin().plan();
            Plan plan = ref == null ? null : plans.get(ref.id());
            if (ref != null && plan != null && plan.ledger.round.has(ref, run.openedAt())) {
                plan.ledger.add(CellKey.of(ref), run.id());
            } else if (plan != null && run.live()) {
                plan.leftovers.add(run.id());
            }
        }
    }
}
