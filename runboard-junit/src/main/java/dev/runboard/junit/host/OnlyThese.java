package dev.runboard.junit.host;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Some engines find more than they are asked for, as Cucumber does once its features are named in a property. */
final class OnlyThese implements PostDiscoveryFilter {
    private final Set<UniqueId> wanted;

    OnlyThese(Collection<UniqueId> ids) {
        wanted = ids.stream().map(Rows::withoutRows).collect(Collectors.toSet());
    }

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        for (TestDescriptor each = descriptor;
                each != null;
                each = each.getParent().orElse(null)) {
            if (wanted.contains(Rows.withoutRows(each.getUniqueId()))) {
                return FilterResult.included(null);
            }
        }
        return FilterResult.excluded(null);
    }
}
