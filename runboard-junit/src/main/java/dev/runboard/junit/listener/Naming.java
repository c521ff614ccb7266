package dev.runboard.junit.listener;

import dev.runboard.capture.Text;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.TestCase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.engine.support.descriptor.UriSource;

/** Gives a test its place in the tree, and the identity that it has in every run. */
final class Naming {
    private static final int MOST_NAME = 1_000;

    private Naming() {}

    static TestDeclared declare(long number, Node test, @Nullable String module) {
        List<String> path = new ArrayList<>();
        if (module != null) {
            path.add(module);
        }
        List<String> tags = new ArrayList<>();
        for (TestTag tag : test.identifier.getTags()) {
            tags.add(tag.getName());
        }
        UriSource uri = test.source(UriSource.class);
        ScenarioSource scenario =
                uri == null ? null : ScenarioSource.in(uri.getUri()).orElse(null);
        if (scenario != null) {
            path.add(scenario.feature());
            return new TestDeclared(
                    number,
                    scenario.id(),
                    path,
                    TestCase.nameOf(scenario.name(), scenario.variant()),
                    scenario.description(),
                    scenario.tags(),
                    scenario.variant(),
                    null);
        }
        List<Node> lineage = test.lineage();
        ClassSource outermost = lineage.isEmpty() ? null : lineage.get(0).source(ClassSource.class);
        if (outermost != null) {
            List<String> segments = List.of(outermost.getClassName().split("\\.", -1));
            path.addAll(segments.subList(0, segments.size() - 1));
        }
        for (Node container : lineage.subList(0, Math.max(0, lineage.size() - 1))) {
            path.add(nameOf(container));
        }
        return new TestDeclared(number, identity(test, lineage), path, nameOf(test), null, tags);
    }

    static String ofContainer(Node container) {
        return identity(container, container.lineage());
    }

    /** {@code class#method}, and {@code [n]} for each row. Where there is no method, the names below the class or the engine. */
    private static String identity(Node node, List<Node> lineage) {
        String type = null;
        String method = null;
        List<String> names = new ArrayList<>();
        StringBuilder rows = new StringBuilder();
        for (Node each : lineage) {
            String segment = each.id().getLastSegment().getValue();
            MethodSource methodSource = each.source(MethodSource.class);
            ClassSource classSource = each.source(ClassSource.class);
            if (segment.startsWith("#")) {
                rows.append('[').append(segment, 1, segment.length()).append(']');
            } else if (method != null) {
                rows.append('[').append(nameOf(each)).append(']');
            } else if (methodSource != null) {
                type = methodSource.getClassName();
                // JUnit 4 tells a row only in the name.
                String name = methodSource.getMethodName();
                method = nameOf(each).startsWith(name + "[") ? nameOf(each) : name;
            } else if (classSource != null && !each.identifier.isTest()) {
                type = classSource.getClassName();
                names.clear();
            } else {
                names.add(nameOf(each));
            }
        }
        String member = method != null ? method : String.join("/", names);
        if (type == null) {
            return member.isEmpty() ? nameOf(node) : member + rows;
        }
        return type + (member.isEmpty() ? "" : "#" + member) + rows;
    }

    private static String nameOf(Node node) {
        return Text.cut(node.identifier.getDisplayName(), MOST_NAME);
    }
}
