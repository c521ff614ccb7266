package dev.runboard.reducer;

import dev.runboard.event.TestEvent.HelperCalled;
import dev.runboard.model.Entity;
import dev.runboard.model.HelperCall;
import dev.runboard.model.Ran;
import dev.runboard.model.StepStatus;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A helper's call. It has no events of its own beyond the first, so all else follows from its steps. */
final class HelperNode extends Node {
    /** Every change of a step goes to all the helpers around it, so a publisher must not nest them without end. */
    private static final int MOST_DEPTH = 50;

    private static final List<StepStatus> MILDEST_FIRST = List.of(
            StepStatus.PASSED,
            StepStatus.NOT_REACHED,
            StepStatus.UNFINISHED,
            StepStatus.SKIPPED,
            StepStatus.CANCELLED,
            StepStatus.FAILED);

    final @Nullable HelperNode caller;
    private final AttemptNode attempt;
    private final @Nullable Long parent;
    private final HelperCalled called;
    private final int depth;
    private int open;
    private int running;
    private int started;
    private int failed;
    private @Nullable Long startedAt;
    private long endedAt;
    private StepStatus gravest = StepStatus.PASSED;

    HelperNode(long id, AttemptNode attempt, @Nullable Long parent, @Nullable HelperNode caller, HelperCalled called) {
        super(id);
        this.attempt = attempt;
        this.parent = parent;
        this.caller = caller != null && caller.isUnder(parent) && caller.depth < MOST_DEPTH ? caller : null;
        this.depth = this.caller == null ? 1 : this.caller.depth + 1;
        this.called = called;
    }

    boolean isUnder(@Nullable Long step) {
        return Objects.equals(parent, step);
    }

    void stepDeclared() {
        open++;
    }

    void stepStarted(long at) {
        started++;
        running++;
        if (startedAt == null) {
            startedAt = at;
        }
    }

    void stepFinished(StepStatus status, boolean hadStarted, long at) {
        open--;
        StepStatus ending = status == StepStatus.STUCK ? StepStatus.FAILED : status;
        if (hadStarted) {
            running--;
            endedAt = Math.max(endedAt, at);
            failed += ending == StepStatus.FAILED ? 1 : 0;
        } else if (ending == StepStatus.NOT_REACHED) {
            // The helper itself was reached, if any of its steps ran.
            ending = StepStatus.UNFINISHED;
        }
        if (MILDEST_FIRST.indexOf(ending) > MILDEST_FIRST.indexOf(gravest)) {
            gravest = ending;
        }
    }

    boolean finished() {
        return open == 0;
    }

    private StepStatus status() {
        if (startedAt == null) {
            return finished() || attempt.over() ? StepStatus.NOT_REACHED : StepStatus.PLANNED;
        }
        if (finished()) {
            return gravest;
        }
        if (!attempt.over()) {
            return StepStatus.RUNNING;
        }
        return gravest == StepStatus.FAILED ? gravest : StepStatus.UNFINISHED;
    }

    @Override
    Entity entity() {
        StepStatus status = status();
        boolean ended = startedAt != null && running == 0 && status != StepStatus.RUNNING;
        return new HelperCall(
                id,
                attempt.id,
                parent,
                AttemptNode.idOf(caller),
                called.name(),
                called.source(),
                called.calledAt(),
                status,
                startedAt,
                ended ? endedAt : null,
                new Ran(started, failed));
    }
}
