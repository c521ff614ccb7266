package dev.runboard.junit.host;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;

/** How to ask JUnit for tests by their ids, around the places where that alone would run them wrongly. */
final class Selectors {
    /** An older one drops a suite's configuration, such as Cucumber's glue, for a test that is asked for by id. */
    private static final boolean OLD_PLATFORM = String.valueOf(
                    Launcher.class.getPackage().getImplementationVersion())
            .matches("1\\.(8|9|10|11|12)\\..*");

    private Selectors() {}

    /** A row is a plan apart where it shares a selection with others: it would narrow its class, or be lost in its suite. */
    static List<List<UniqueId>> plansFor(Collection<UniqueId> ids) {
        return ids.stream()
                .collect(Collectors.partitioningBy(id -> Rows.isRowOfClass(id) || (isInOldSuite(id) && Rows.isRow(id))))
                .values()
                .stream()
                .filter(plan -> !plan.isEmpty())
                .toList();
    }

    /** They may select more than that, which {@link OnlyThese} takes away. */
    static List<DiscoverySelector> of(List<UniqueId> plan) {
        return plan.stream()
                .<DiscoverySelector>map(id -> isInOldSuite(id) && !Rows.isRow(id)
                        ? DiscoverySelectors.selectClass(id.getSegments().get(1).getValue())
                        : DiscoverySelectors.selectUniqueId(id))
                .distinct()
                .toList();
    }

    private static boolean isInOldSuite(UniqueId id) {
        return OLD_PLATFORM
                && id.getSegments().size() > 1
                && id.getSegments().get(1).getType().equals("suite");
    }
}
