package dev.runboard.reducer;

import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.model.Entity;
import dev.runboard.model.Ran;
import dev.runboard.model.Step;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    private Map<Long, StepNode> producers = Map.of();
    private Map<Long, CheckNode> checks = Map.of();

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
        checks.values().stream().map(CheckNode::entity).forEach(entities::add);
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

    /** Time spent waiting for a producer is the producer's, so only what came after it is added. */
    private void extendSlowestChain(long start) {
        long millis = Math.max(0, endedAt - start);
        int length = 1;
        for (StepNode producer : producers.values()) {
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
        if (producer == this || producers.containsKey(producer.id)) {
            return false;
        }
        producers = with(producers, producer.id, producer);
        return true;
    }

    /** Most steps have one producer and one check at most, and two hash tables would triple the size of each. */
    private static <V> Map<Long, V> with(Map<Long, V> map, long key, V value) {
        if (map.isEmpty()) {
            return Map.of(key, value);
        }
        Map<Long, V> grown = map.size() == 1 ? new LinkedHashMap<>(map) : map;
        grown.put(key, value);
        return grown;
    }

    CheckNode check(Checked event, long seq, long at) {
        CheckNode check = checks.get(event.check());
        if (check == null) {
            check = new CheckNode(seq, this, event, at);
            checks = with(checks, event.check(), check);
        }
        check.update(event, at);
        return check;
    }

    /** Marks it changed, with the pending checks that show differently once it is over. */
    void touch(ChangeIndex index, long seq) {
        index.touch(this, seq);
        for (CheckNode check : checks.values()) {
            if (check.pending()) {
                index.touch(check, seq);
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
