package dev.runboard.junit.listener;

import dev.runboard.scenario.defined.SliceBinding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestIdentifier;

/** A test or a container of one plan. It knows its way up, so that another thread can name it while the plan changes. */
final class Node {
    final TestIdentifier identifier;
    final @Nullable Node parent;
    volatile @Nullable RunningTest running;
    volatile boolean ended;

    private volatile @Nullable List<SliceBinding> slices;

    Node(TestIdentifier identifier, @Nullable Node parent) {
        this.identifier = identifier;
        this.parent = parent;
    }

    UniqueId id() {
        return identifier.getUniqueIdObject();
    }

    /** Its source, if that is of this kind. */
    <T extends TestSource> @Nullable T source(Class<T> kind) {
        TestSource source = identifier.getSource().orElse(null);
        return kind.isInstance(source) ? kind.cast(source) : null;
    }

    /** The slices that it, or a container around it, is bound to. */
    List<SliceBinding> slices() {
        List<SliceBinding> known = slices;
        if (known == null) {
            known = isEngine() ? List.of() : Bindings.of(this, parent == null ? List.of() : parent.slices());
            slices = known;
        }
        return known;
    }

    private boolean isEngine() {
        return id().getLastSegment().getType().equals("engine");
    }

    /** From just below its engine down to itself. A suite class that leads to that engine is no part of it. */
    List<Node> lineage() {
        List<Node> lineage = new ArrayList<>();
        for (Node node = this; node != null && !node.isEngine(); node = node.parent) {
            lineage.add(0, node);
        }
        return lineage;
    }
}
