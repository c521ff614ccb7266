package dev.runboard.reducer;

import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.model.Entity;
import dev.runboard.model.Step;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A step, its checks, and the slowest chain of values that ends at it. */
final class StepNode extends Node {
    private final AttemptNode attempt;
    private final @Nullable Long parent;
    private final StepDeclared declared;
    private @Nullable Long startedAt;
    private @Nullable StepFinished result;
    private long endedAt;
    private @Nullable Set<StepNode> producers;
    private @Nullable Map<Long, CheckNode> checks;

    private @Nullable StepNode criticalAfter;
    private long chainMillis;
    private int chainLength;

    StepNode(long id, AttemptNode attempt, @Nullable Long parent, StepDeclared declared) {
        super(id);
        this.attempt = attempt;
        this.parent = parent;
        this.declared = declared;
    }

    void start(long at) {
        startedAt = at;
    }

    void finish(StepFinished event, long at) {
        result = event;
        endedAt = at;
        if (startedAt != null && declared.kind() == StepKind.STEP) {
            extendSlowestChain(startedAt);
        }
    }

    /** Time spent waiting for a producer is the producer's, so only what came after it is added. */
    private void extendSlowestChain(long start) {
        long millis = Math.max(0, endedAt - start);
        int length = 1;
        for (StepNode producer : producers == null ? Set.<StepNode>of() : producers) {
            if (producer.chainLength == 0) {
                continue;
            }
            long through = producer.chainMillis + Math.max(0, endedAt - Math.max(start, producer.endedAt));
            if (criticalAfter == null || slower(through, producer.chainLength + 1, millis, length)) {
                criticalAfter = producer;
                millis = through;
                length = producer.chainLength + 1;
            }
        }
        chainMillis = millis;
        chainLength = length;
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
        if (producers == null) {
            producers = new LinkedHashSet<>(4);
        }
        return producer != this && producers.add(producer);
    }

    CheckNode check(Checked event, long seq, long at) {
        if (checks == null) {
            checks = new LinkedHashMap<>(4);
        }
        CheckNode check = checks.computeIfAbsent(event.check(), key -> new CheckNode(seq, this, event, at));
        check.update(event, at);
        return check;
    }

    /** Marks it changed, with the pending checks that show differently once it is over. */
    void touch(ChangeIndex index, long seq) {
        index.touch(this, seq);
        if (checks != null) {
            for (CheckNode check : checks.values()) {
                if (check.pending()) {
                    index.touch(check, seq);
                }
            }
        }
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
                parent,
                declared.kind(),
                declared.keyword(),
                declared.name(),
                declared.source(),
                status(),
                startedAt,
                result == null || startedAt == null ? null : endedAt,
                result == null ? null : result.result(),
                result == null ? null : result.failure(),
                result == null ? null : result.reason(),
                AttemptNode.idOf(criticalAfter));
    }
}
