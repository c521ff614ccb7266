package dev.runboard.engine;

import dev.runboard.capture.Place;
import dev.runboard.event.StepEvent;
import dev.runboard.model.Failure;
import dev.runboard.model.StepStatus;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A step in one attempt. All that changes is guarded by its tree's monitor. */
final class StepRun {
    final StepTree tree;
    final StepSpec spec;
    final @Nullable StepRun parent;
    final long id;
    final int depth;
    final List<StepRun> children = new ArrayList<>();
    final List<Place> places = new ArrayList<>();

    /** The id of the innermost helper's call that declared it. */
    @Nullable
    Long helperCall;

    final Set<Long> read = new HashSet<>();

    StepStatus status = StepStatus.PLANNED;

    /** How it would end if it ended now. */
    Ending ending = Ending.PASSED;

    @Nullable
    Failure failure;

    /** The innermost line of the user's that the failure came through. */
    @Nullable
    Place failedAt;

    /** What the failure was made from. */
    @Nullable
    Throwable thrown;

    @Nullable
    Object value;

    @Nullable
    Thread thread;

    long startedAt;
    int runningChildren;
    long checks;
    boolean waitsForSibling;
    int applicationLines;

    /** Its own time limit no longer applies: only hooks are still at work. */
    boolean codeIsOver;

    /** On the root or a cleanup: the first step within it to end with a failure of its own. */
    @Nullable
    StepRun firstFailed;

    /** Why it was told to stop, and since when it could have. */
    @Nullable
    String stopped;

    long stoppedAt;

    StepRun(StepTree tree, StepSpec spec, @Nullable StepRun parent, long id) {
        this.tree = tree;
        this.spec = spec;
        this.parent = parent;
        this.id = id;
        this.depth = parent == null ? 0 : parent.depth + 1;
        if (spec.place != null) {
            places.add(spec.place);
        }
    }

    /** The root stands for the scenario itself, and is no row of its own. */
    boolean isRoot() {
        return id == 0;
    }

    StepEvent.StepDeclared declaration() {
        Long parentId = parent == null || parent.isRoot() ? null : parent.id;
        return new StepEvent.StepDeclared(
                tree.test(),
                id,
                parentId,
                spec.kind,
                spec.keyword,
                spec.name,
                spec.place == null ? null : spec.place.pointer(),
                helperCall);
    }

    /** Such as "When Alice sends 30". The root has none. */
    @Nullable
    String title() {
        if (isRoot()) {
            return null;
        }
        return spec.keyword == null ? spec.name : spec.keyword + " " + spec.name;
    }

    /** Whether it is part of the act. The outermost keyword decides, so a When inside a Given only sets up. */
    boolean isActing() {
        String keyword = null;
        for (StepRun step = this; step != null; step = step.parent) {
            keyword = step.spec.keyword == null ? keyword : step.spec.keyword;
        }
        return "When".equals(keyword);
    }

    /** Tells the root or the cleanup around this step that it has failed. */
    void reportFailure() {
        StepRun top = this;
        while (top.parent != null) {
            top = top.parent;
        }
        top.firstFailed = top.firstFailed == null ? this : top.firstFailed;
    }

    boolean hasEnded() {
        return status != StepStatus.PLANNED && status != StepStatus.RUNNING;
    }

    boolean isWithin(StepRun ancestor) {
        return equals(ancestor) || (parent != null && parent.isWithin(ancestor));
    }

    /** Whether it stands above the other in the tree and is not its ancestor, so that waiting for it cannot deadlock. */
    boolean precedes(StepRun other) {
        if (parent != null && depth > other.depth) {
            return parent.precedes(other);
        }
        if (other.parent != null && other.depth > depth) {
            return precedes(other.parent);
        }
        if (parent == null || other.parent == null || parent.equals(other.parent)) {
            return id < other.id;
        }
        return parent.precedes(other.parent);
    }

    /** Makes this the step's own failure, in place of any earlier one. */
    void fail(Failure cause, @Nullable Throwable from, @Nullable Place where, String verb) {
        failure = cause;
        thrown = from;
        ending = new Ending(StepStatus.FAILED, spec.name + " " + verb);
        failedAt = where;
    }
}
