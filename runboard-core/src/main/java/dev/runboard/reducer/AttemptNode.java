package dev.runboard.reducer;

import dev.runboard.event.StepEvent;
import dev.runboard.event.StepEvent.BranchTaken;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.CheckpointPassed;
import dev.runboard.event.StepEvent.Noted;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.event.StepEvent.ValueRead;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.HelperCalled;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Branch;
import dev.runboard.model.Checkpoint;
import dev.runboard.model.Edge;
import dev.runboard.model.Entity;
import dev.runboard.model.Note;
import dev.runboard.model.Touch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One attempt, and the steps that its publisher's ids stand for. */
final class AttemptNode extends Node {
    private static final int MOST_TOUCHES = 200;

    final int number;
    private final long startedAt;
    private final ChangeIndex index;
    private final ByNumber<StepNode> steps = new ByNumber<>();
    // Most attempts have neither, and an empty table is as large as the attempt.
    private Map<Long, HelperNode> helpers = Collections.emptyMap();
    private Set<Touch> touches = Collections.emptySet();
    private @Nullable AttemptFinished result;
    private long endedAt;
    private boolean abandoned;
    private @Nullable StepNode failedStep;
    private @Nullable StepNode criticalEnd;
    private @Nullable Long pausedStep;

    AttemptNode(long id, int number, long startedAt, ChangeIndex index) {
        super(id);
        this.number = number;
        this.startedAt = startedAt;
        this.index = index;
    }

    void apply(StepEvent event, long seq, long at) {
        StepNode step = steps.get(event.step());
        if (step == null) {
            if (event instanceof StepDeclared declared) {
                step = new StepNode(
                        seq, this, steps.getIfAny(declared.parent()), helpers.get(declared.call()), declared);
                steps.put(declared.step(), step);
                index.touch(step, seq);
                step.tellHelpers(index, seq, HelperNode::stepDeclared);
            }
        } else if (event instanceof StepStarted) {
            step.start(at, index, seq);
            index.touch(step, seq);
        } else if (event instanceof StepFinished finished) {
            finishStep(step, finished, seq, at);
        } else if (event instanceof Checked checked) {
            index.touch(step.check(checked, seq, at), seq);
        } else if (event instanceof ValueRead read) {
            StepNode producer = steps.get(read.from());
            if (producer != null && step.readFrom(producer)) {
                index.add(new Edge(seq, id, producer.id, step.id));
            }
        } else if (event instanceof CheckpointPassed point) {
            index.add(new Checkpoint(seq, step.id, at, point.name(), point.value()));
        } else if (event instanceof BranchTaken branch) {
            index.add(new Branch(seq, step.id, at, branch.name(), branch.candidates(), branch.taken()));
        } else if (event instanceof Noted note) {
            index.add(new Note(seq, id, step.id, at, note.label(), note.value()));
        }
    }

    void pauseAt(@Nullable Long step, long seq) {
        pausedStep = idOfStep(step);
        index.touch(this, seq);
    }

    void call(HelperCalled event, long seq) {
        if (!helpers.containsKey(event.call())) {
            var helper = new HelperNode(seq, this, idOfStep(event.parent()), helpers.get(event.caller()), event);
            helpers = helpers.isEmpty() ? new LinkedHashMap<>() : helpers;
            helpers.put(event.call(), helper);
            index.touch(helper, seq);
        }
    }

    void touch(Touched type, long seq) {
        Long step = idOfStep(type.step());
        touches = touches.isEmpty() ? new HashSet<>() : touches;
        if (touches.size() < MOST_TOUCHES
                && touches.add(new Touch(0, id, step, type.kind(), type.name(), type.fullName()))) {
            index.add(new Touch(seq, id, step, type.kind(), type.name(), type.fullName()));
        }
    }

    private void finishStep(StepNode step, StepFinished event, long seq, long at) {
        if (step.finished()) {
            return;
        }
        step.finish(event, at, index, seq);
        step.touch(index, seq);
        if (failedStep == null && event.failure() != null) {
            failedStep = step;
            index.touch(this, seq);
        }
        if (step.endsSlowerChainThan(criticalEnd)) {
            criticalEnd = step;
            index.touch(this, seq);
        }
    }

    void finish(AttemptFinished event, long seq, long at) {
        result = event;
        endedAt = at;
        touchOpenParts(seq);
    }

    /** An abandoned attempt shows as unfinished, but keeps its state in case its publisher comes back. */
    void setAbandoned(boolean now, long seq) {
        if (result == null && abandoned != now) {
            abandoned = now;
            touchOpenParts(seq);
        }
    }

    private void touchOpenParts(long seq) {
        for (StepNode step : steps.all()) {
            if (!step.finished()) {
                step.touch(index, seq);
            }
        }
        for (HelperNode helper : helpers.values()) {
            if (!helper.finished()) {
                index.touch(helper, seq);
            }
        }
        index.touch(this, seq);
    }

    /** This attempt, its failed step and all that encloses that; nothing if no step has failed. */
    List<Entity> wayToFailure() {
        if (failedStep == null) {
            return List.of();
        }
        List<Entity> way = new ArrayList<>(List.of(entity()));
        failedStep.addWithEnclosing(way);
        return way;
    }

    boolean finished() {
        return result != null;
    }

    boolean over() {
        return result != null || abandoned;
    }

    @Nullable
    Long idOfStep(@Nullable Long publishersId) {
        return idOf(steps.getIfAny(publishersId));
    }

    static @Nullable Long idOf(@Nullable Node node) {
        return node == null ? null : node.id;
    }

    @Override
    Entity entity() {
        if (result == null) {
            AttemptStatus status = abandoned ? AttemptStatus.UNFINISHED : AttemptStatus.RUNNING;
            return new Attempt(
                    id,
                    number,
                    status,
                    startedAt,
                    null,
                    null,
                    null,
                    idOf(failedStep),
                    idOf(criticalEnd),
                    abandoned ? null : pausedStep);
        }
        return new Attempt(
                id,
                number,
                result.status(),
                startedAt,
                endedAt,
                StackParts.markedIfAny(result.failure()),
                result.reason(),
                idOf(failedStep),
                idOf(criticalEnd),
                null);
    }
}
