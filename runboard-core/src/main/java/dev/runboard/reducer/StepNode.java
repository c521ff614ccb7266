package dev.runboard.reducer;

import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.model.Entity;
import dev.runboard.model.Ran;
import dev.runboard.model.Step;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A step, its checks, and the slowest chain of values that ends at it. */
final class StepNode extends Node {
    /** Readers walk the steps by recursion. One that would lie deeper is shown beside its parent. */
    private static final int MOST_LEVELS = 100;

    private final AttemptNode attempt;
    private final int level;
    private final @Nullable StepNode parent;
    private final @Nullable HelperNode helper;
    private final StepDeclared declared;
    private @Nullable Long startedAt;
    private @Nullable StepFinished result;
    private long endedAt;
    // Most steps have one producer and one check at most, and two hash tables would triple the size of each.
    private @Nullable StepNode firstProducer;
    private Set<StepNode> laterProducers = Collections.emptySet();
    private @Nullable CheckNode firstCheck;
    private Map<Long, CheckNode> laterChecks = Collections.emptyMap();
    private @Nullable StepNode criticalAfter;
    private long chainMillis;
    private int chainLength;
    private int childrenStarted;
    private int childrenFailed;

    StepNode(
            long id,
            AttemptNode attempt,
            @Nullable StepNode parent,
            @Nullable HelperNode helper,
            StepDeclared declared) {
        super(id);
        this.attempt = attempt;
        this.parent = parent != null && parent.level == MOST_LEVELS ? parent.parent : parent;
        this.level = this.parent == null ? 1 : this.parent.level + 1;
        this.helper = helper != null && helper.isUnder(AttemptNode.idOf(this.parent)) ? helper : null;
        this.declared = declared;
    }

    void start(long at, ChangeIndex index, long seq) {
        if (startedAt == null && result == null) {
            tellHelpers(index, seq, each -> each.stepStarted(at));
            if (parent != null && parent.countsChildren()) {
                parent.childrenStarted++;
                index.touch(parent, seq);
            }
        }
        startedAt = at;
    }

    void tellHelpers(ChangeIndex index, long seq, Consumer<HelperNode> news) {
        for (HelperNode each = helper; each != null; each = each.caller) {
            news.accept(each);
            index.touch(each, seq);
        }
    }

    void addWithEnclosing(List<Entity> entities) {
        for (StepNode step = this; step != null; step = step.parent) {
            entities.add(step.entity());
            for (HelperNode each = step.helper; each != null; each = each.caller) {
                entities.add(each.entity());
            }
        }
        forEachCheck(check -> entities.add(check.entity()));
    }

    private void forEachCheck(Consumer<CheckNode> action) {
        if (firstCheck != null) {
            action.accept(firstCheck);
            laterChecks.values().forEach(action);
        }
    }

    private boolean countsChildren() {
        return declared.kind() == StepKind.LOOP || declared.kind() == StepKind.ITERATION;
    }

    void finish(StepFinished event, long at, ChangeIndex index, long seq) {
        result = event;
        endedAt = at;
        tellHelpers(index, seq, each -> each.stepFinished(event.status(), startedAt != null, at));
        boolean failed = event.status() == StepStatus.FAILED || event.status() == StepStatus.STUCK;
        if (failed && startedAt != null && parent != null && parent.countsChildren()) {
            parent.childrenFailed++;
            index.touch(parent, seq);
        }
        if (startedAt != null && declared.kind() == StepKind.STEP) {
            extendSlowestChain(startedAt);
        }
    }

    private void extendSlowestChain(long start) {
        chainMillis = Math.max(0, endedAt - start);
        chainLength = 1;
        if (firstProducer != null) {
            followIfSlower(firstProducer, start);
            for (StepNode producer : laterProducers) {
                followIfSlower(producer, start);
            }
        }
    }

    /** Time spent waiting for a producer is the producer's, so only what came after it is added. */
    private void followIfSlower(StepNode producer, long start) {
        long through = producer.chainMillis + Math.max(0, endedAt - Math.max(start, producer.endedAt));
        if (producer.chainLength > 0
                && (criticalAfter == null || slower(through, producer.chainLength + 1, chainMillis, chainLength))) {
            criticalAfter = producer;
            chainMillis = through;
            chainLength = producer.chainLength + 1;
        }
    }

    boolean endsSlowerChainThan(@Nullable StepNode other) {
        return chainLength > 0
                && (other == null || slower(chainMillis, chainLength, other.chainMillis, other.chainLength));
    }

    /** Many steps take under a millisecond, so the longer chain wins a tie. */
    private static boolean slower(long millis, int length, long otherMillis, int otherLength) {
        return millis > otherMillis || (millis == otherMillis && length > otherLength);
    }

    /** Whether this is a new edge. */
    boolean readFrom(StepNode producer) {
        if (producer == this || producer == firstProducer) {
            return false;
        }
        if (firstProducer == null) {
            firstProducer = producer;
            return true;
        }
        laterProducers = laterProducers.isEmpty() ? new LinkedHashSet<>() : laterProducers;
        return laterProducers.add(producer);
    }

    CheckNode check(Checked event, long seq, long at) {
        CheckNode check;
        if (firstCheck == null) {
            check = new CheckNode(seq, this, event, at);
            firstCheck = check;
        } else if (firstCheck.number() == event.check()) {
            check = firstCheck;
        } else {
            laterChecks = laterChecks.isEmpty() ? new LinkedHashMap<>() : laterChecks;
            check = laterChecks.computeIfAbsent(event.check(), number -> new CheckNode(seq, this, event, at));
        }
        check.update(event, at);
        return check;
    }

    /** Marks it changed, with the pending checks that show differently once it is over. */
    void touch(ChangeIndex index, long seq) {
        index.touch(this, seq);
        forEachCheck(check -> {
            if (check.pending()) {
                index.touch(check, seq);
            }
        });
    }

    boolean finished() {
        return result != null;
    }

    boolean over() {
        return result != null || attempt.over();
    }

    private StepStatus status() {
        if (result != null) {
            return result.status();
        }
        if (attempt.over()) {
            return startedAt == null ? StepStatus.NOT_REACHED : StepStatus.UNFINISHED;
        }
        return startedAt == null ? StepStatus.PLANNED : StepStatus.RUNNING;
    }

    @Override
    Entity entity() {
        return new Step(
                id,
                attempt.id,
                AttemptNode.idOf(parent),
                declared.kind(),
                declared.keyword(),
                declared.name(),
                declared.source(),
                status(),
                startedAt,
                result == null || startedAt == null ? null : endedAt,
                result == null ? null : result.result(),
                result == null ? null : StackParts.markedIfAny(result.failure()),
                result == null ? null : result.reason(),
                AttemptNode.idOf(criticalAfter),
                AttemptNode.idOf(helper),
                countsChildren() ? new Ran(childrenStarted, childrenFailed) : null);
    }
}
