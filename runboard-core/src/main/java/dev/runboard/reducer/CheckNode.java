package dev.runboard.reducer;

import dev.runboard.event.StepEvent.Checked;
import dev.runboard.model.Check;
import dev.runboard.model.Entity;
import dev.runboard.model.Verdict;

/** A check, as of its latest value. */
final class CheckNode extends Node {
    private final StepNode step;
    private Checked latest;
    private long at;

    CheckNode(long id, StepNode step, Checked first, long at) {
        super(id);
        this.step = step;
        this.latest = first;
        this.at = at;
    }

    void update(Checked event, long when) {
        latest = event;
        at = when;
    }

    /** The publisher's own id for it. */
    long number() {
        return latest.check();
    }

    boolean pending() {
        return latest.verdict() == Verdict.PENDING;
    }

    @Override
    Entity entity() {
        return new Check(
                id, step.id, at, pending() && step.over() ? Verdict.UNFINISHED : latest.verdict(), latest.comparison());
    }
}
