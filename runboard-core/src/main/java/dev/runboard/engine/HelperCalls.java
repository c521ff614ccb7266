package dev.runboard.engine;

import dev.runboard.capture.CallStack;
import dev.runboard.capture.CallStack.Helper;
import dev.runboard.capture.Place;
import dev.runboard.event.TestEvent.HelperCalled;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells, for one attempt, where a helper's call begins: at the first of the neighbouring steps that it declared. */
final class HelperCalls {
    private record Way(List<Helper> helpers, List<Long> ids) {}

    private static final Way DIRECT = new Way(List.of(), List.of());

    private final TestReport report;
    private final LongUnaryOperator ids;
    private final IdentityHashMap<StepRun, Way> toLastChild = new IdentityHashMap<>();
    private long count;

    HelperCalls(TestReport report, LongUnaryOperator ids) {
        this.report = report;
        this.ids = ids;
    }

    /** Emits the calls that begin with this child of the parent, and gives the id of the innermost that it is in. */
    @Nullable
    Long enter(StepRun parent, List<Helper> helpers) {
        if (helpers.isEmpty()) {
            toLastChild.remove(parent);
            return null;
        }
        Way before = toLastChild.getOrDefault(parent, DIRECT);
        List<Long> calls = new ArrayList<>(before.ids.subList(0, CallStack.shared(before.helpers, helpers)));
        while (calls.size() < helpers.size()) {
            Long caller = calls.isEmpty() ? null : calls.get(calls.size() - 1);
            calls.add(begin(helpers.get(calls.size()), parent, caller));
        }
        toLastChild.put(parent, new Way(helpers, calls));
        return calls.get(calls.size() - 1);
    }

    private long begin(Helper helper, StepRun parent, @Nullable Long caller) {
        long call = ids.applyAsLong(++count);
        Place calledAt = helper.calledAt();
        report.emit(new HelperCalled(
                report.test(),
                call,
                parent.isRoot() ? null : parent.id,
                caller,
                helper.name(),
                helper.place().pointer(),
                calledAt == null ? null : calledAt.pointer()));
        report.pointsTo(calledAt == null ? List.of(helper.place()) : List.of(calledAt, helper.place()));
        return call;
    }
}
