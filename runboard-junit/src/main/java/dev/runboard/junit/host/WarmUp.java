package dev.runboard.junit.host;

import dev.runboard.json.Json;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.listener.CommandedLane;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.TestScope;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs tests of its own, with none of the project's settings, extensions or listeners, to load what a run needs. */
final class WarmUp {
    /** The JIT has compiled little after one. */
    private static final int ROUNDS = 5;

    static class Sample {
        @Test
        void passes() {}

        @Test
        void fails() {
            Assertions.assertEquals("one", "two");
        }
    }

    private WarmUp() {}

    static void run(@Nullable String url) {
        var scope = new TestScope(
                null, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), Map.of(), 0);
        Json.read(Json.write(new Order.Execute(scope, "", "", null, false, List.of(), Map.of())), Order.class);
        Json.write(new Reply.Done(null, List.of()));
        // Another engine might run what the project's properties name.
        List<TestEngine> jupiter = ServiceLoader.load(TestEngine.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(engine -> engine.getId().equals("junit-jupiter"))
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            CommandedLane lane = CommandedLane.rehearsal(PublisherSettings.commanded(key -> null, url, null));
            try {
                jupiter.forEach(engine -> runSample(engine, lane));
            } finally {
                lane.close();
            }
        }
    }

    private static void runSample(TestEngine jupiter, CommandedLane lane) {
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .enableLauncherSessionListenerAutoRegistration(false)
                        .enableLauncherDiscoveryListenerAutoRegistration(false)
                        .enablePostDiscoveryFilterAutoRegistration(false)
                        .enableTestExecutionListenerAutoRegistration(false)
                        .addTestEngines(jupiter)
                        .build())
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .enableImplicitConfigurationParameters(false)
                                .selectors(DiscoverySelectors.selectClass(Sample.class))
                                .build(),
                        lane.listeners().toArray(TestExecutionListener[]::new));
    }
}
