package dev.runboard.junit.listener;

import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/** Notes whether single tests were asked for, which the plan no longer shows. It starts nothing: Maven itself discovers too. */
public final class SelectionListener implements LauncherDiscoveryListener {
    private static volatile boolean selected;

    /** Of the latest request. */
    static boolean selected() {
        return selected;
    }

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        boolean filtered = false;
        for (Object filter : request.getPostDiscoveryFilters()) {
            // How Gradle passes --tests on.
            filtered |= filter.getClass().getName().endsWith("ClassMethodNameFilter");
        }
        note(filtered
                || !request.getSelectorsByType(MethodSelector.class).isEmpty()
                || !request.getSelectorsByType(UniqueIdSelector.class).isEmpty());
    }

    private static void note(boolean some) {
        selected = some;
    }
}
