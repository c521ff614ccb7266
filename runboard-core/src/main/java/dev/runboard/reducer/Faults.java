package dev.runboard.reducer;

import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Fault;
import dev.runboard.model.RunFailureKind;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What has failed outside any test, and has not worked since. */
final class Faults {
    private final ChangeIndex index;
    private final Map<Long, Fault> standing = new LinkedHashMap<>();

    Faults(ChangeIndex index) {
        this.index = index;
    }

    void raise(PublisherState publisher, FaultRaised event, long seq, long at) {
        clear(publisher, event.fault(), seq);
        publisher.faults.put(event.fault(), add(event, seq, at));
    }

    /** Nothing clears this one. */
    void raiseOfTheBuild(Failure failure, long seq, long at) {
        add(new FaultRaised(0, "The build failed", failure), seq, at);
    }

    private FixedNode add(FaultRaised event, long seq, long at) {
        Fault fault = new Fault(seq, at, event.name(), StackParts.marked(event.failure()), event.slices());
        FixedNode node = new FixedNode(fault);
        standing.put(seq, fault);
        index.touch(node, seq);
        return node;
    }

    void clear(PublisherState publisher, long fault, long seq) {
        FixedNode node = publisher.faults.remove(fault);
        if (node != null) {
            standing.remove(node.id);
            node.replace(null);
            index.touch(node, seq);
        }
    }

    /** In the order in which they were raised. */
    Collection<Fault> all() {
        return standing.values();
    }

    @Nullable
    String firstFailure() {
        Fault first = first();
        return first == null
                ? null
                : TestNode.headline(first.name(), first.failure().message());
    }

    @Nullable
    RunFailureKind firstFailureKind() {
        Fault first = first();
        if (first == null) {
            return null;
        }
        FailureKind kind = first.failure().kind();
        return kind == FailureKind.TIMEOUT || kind == FailureKind.STUCK
                ? RunFailureKind.TIMEOUT
                : RunFailureKind.INFRASTRUCTURE;
    }

    private @Nullable Fault first() {
        return standing.isEmpty() ? null : all().iterator().next();
    }
}
