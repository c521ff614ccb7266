package dev.runboard.reducer;

import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parts of a run's outline as it stands. Each costs what it returns, and has the groups above each of its tests. */
public final class OutlineParts {
    private final TestTree tree;
    private final Lanes lanes;
    private final Collection<Fault> faults;

    OutlineParts(TestTree tree, Lanes lanes, Collection<Fault> faults) {
        this.tree = tree;
        this.lanes = lanes;
        this.faults = faults;
    }

    public int countTests() {
        return tree.declared().size();
    }

    /** Tests are placed in the order declared, which is that of their ids. */
    public long idOfTestAt(int place) {
        return tree.declared().get(place).id;
    }

    /** At most this many tests, from a place on. */
    public List<Entity> tests(int from, int most) {
        return withGroups(tree.declared().subList(from, Math.min(from + most, countTests())).stream(), List.of());
    }

    public List<Entity> whole() {
        return withLanesAndFaults(tests(0, countTests()));
    }

    /** The lanes, the faults, the groups nearest to the top, and the first tests that failed or are unfinished. */
    public List<Entity> front(int mostGroups, int mostTests) {
        List<GroupNode> top =
                new ArrayList<>(tree.roots().stream().limit(mostGroups).toList());
        for (int i = 0; i < top.size() && top.size() < mostGroups; i++) {
            top.get(i).children.values().stream().limit(mostGroups - top.size()).forEach(top::add);
        }
        Stream<TestNode> tests = Stream.concat(
                tree.failed().stream().limit(mostTests),
                tree.unfinished().stream().limit(mostTests));
        return withLanesAndFaults(withGroups(tests.distinct(), top));
    }

    private List<Entity> withLanesAndFaults(List<Entity> entities) {
        entities.addAll(lanes.entities());
        entities.addAll(faults);
        return entities;
    }

    private static List<Entity> withGroups(Stream<TestNode> tests, List<GroupNode> top) {
        List<Entity> entities = new ArrayList<>();
        Set<GroupNode> groups = new LinkedHashSet<>(top);
        tests.forEach(test -> {
            entities.add(test.entity());
            GroupNode above = test.group;
            while (above != null && groups.add(above)) {
                above = above.parent;
            }
        });
        groups.forEach(group -> entities.add(group.entity()));
        return entities;
    }
}
