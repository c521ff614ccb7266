package dev.runboard.junit.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Finds what can be asked for in a plan: tests, and methods that make their tests as they run. Jupiter takes the
 * methods of a parameterized class out of the plan, so as a filter it notes them beforehand.
 */
final class Leaves implements PostDiscoveryFilter {
    private final Map<UniqueId, Set<TestIdentifier>> takenOut = new HashMap<>();

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        if (descriptor.getChildren().isEmpty()) {
            TestDescriptor child = descriptor;
            for (TestDescriptor parent;
                    (parent = child.getParent().orElse(null)) != null && Rows.isInClassTemplate(parent.getUniqueId());
                    child = parent) {
                takenOut.computeIfAbsent(parent.getUniqueId(), id -> new LinkedHashSet<>())
                        .add(TestIdentifier.from(child));
            }
        }
        return FilterResult.included(null);
    }

    /** The visitor gets the way down to each, which is valid during the call only. */
    void visit(TestPlan plan, Consumer<List<TestIdentifier>> visitor) {
        visit(plan, plan.getRoots(), new ArrayList<>(), visitor);
    }

    private void visit(
            TestPlan plan,
            Set<TestIdentifier> siblings,
            List<TestIdentifier> way,
            Consumer<List<TestIdentifier>> visitor) {
        for (TestIdentifier each : siblings) {
            Set<TestIdentifier> children = takenOut.getOrDefault(each.getUniqueIdObject(), plan.getChildren(each));
            way.add(each);
            if (each.isTest() || (children.isEmpty() && each.getSource().orElse(null) instanceof MethodSource)) {
                visitor.accept(way);
            }
            visit(plan, children, way, visitor);
            way.remove(way.size() - 1);
        }
    }
}
