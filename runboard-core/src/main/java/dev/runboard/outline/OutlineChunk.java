package dev.runboard.outline;

import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a run's outline. It holds every group above its tests, so it can be drawn without any other.
 *
 * @param head only in chunk 0
 * @param entities all but the tests
 */
public record OutlineChunk(@Nullable OutlineHead head, List<Entity> entities, TestColumns tests) {
    /** The outline's changes in the same compact form. Unlike a chunk of the whole, they lack the groups that stood still. */
    public static OutlineChunk of(Changes changes) {
        return of(new OutlineHead(changes.summary(), changes.cursor(), List.of()), changes.entities());
    }

    static OutlineChunk of(@Nullable OutlineHead head, List<Entity> all) {
        List<Entity> others = new ArrayList<>();
        List<TestCase> tests = new ArrayList<>();
        for (Entity entity : all) {
            if (entity instanceof TestCase test) {
                tests.add(test);
            } else {
                others.add(entity);
            }
        }
        return new OutlineChunk(head, others, TestColumns.of(tests));
    }

    /** Its test with this id, or its tests that lie anywhere below the group with this id. */
    public List<TestCase> testsOf(long node) {
        Map<Long, Long> parents = new HashMap<>();
        for (Entity entity : entities) {
            if (entity instanceof TestGroup group && group.parent() != null) {
                parents.put(group.id(), group.parent());
            }
        }
        return tests.rows(any -> true).stream()
                .filter(test -> test.id() == node
                        || Stream.iterate(test.group(), Objects::nonNull, parents::get)
                                .anyMatch(group -> group == node))
                .toList();
    }

    /** The first chunk with a newer summary, since a run can be ejected without a change to its outline. */
    public OutlineChunk with(RunSummary summary) {
        return head == null
                ? this
                : new OutlineChunk(new OutlineHead(summary, head.cursor(), head.starts()), entities, tests);
    }
}
