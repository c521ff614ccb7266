package dev.runboard.junit.listener;

import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.launch.Starter;
import dev.runboard.junit.publishing.Complaints;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs sample tests as a JVM of their own would, and keeps what the listener has to say. */
final class Launches {
    final List<String> complaints = new CopyOnWriteArrayList<>();
    private final Map<String, String> parameters = new HashMap<>();
    private Starter starter = Starter.OTHER;
    private final Lanes lanes = new Lanes(new Complaints(complaints::add), () -> starter);

    Launches(Path home) {
        // Blank hides whatever the build around these tests has set.
        Stream.of("url", "token", "results", "run-id", "tag", "suite").forEach(key -> set(key, ""));
        set("enabled", "true").set("home", home).set("exit-seconds", 120);
    }

    Launches to(LoopbackBoard board) {
        return set("url", board.url()).set("token", LoopbackBoard.TOKEN);
    }

    Launches by(Starter starter) {
        this.starter = starter;
        return this;
    }

    Launches set(String key, Object value) {
        return parameter("runboard." + key, value);
    }

    Launches parameter(String key, Object value) {
        parameters.put(key, value.toString());
        return this;
    }

    TestExecutionSummary run(Class<?>... samples) {
        SummaryGeneratingListener summary = new SummaryGeneratingListener();
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestExecutionListenerAutoRegistration(false)
                        .build())
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(Arrays.stream(samples)
                                        .map(DiscoverySelectors::selectClass)
                                        .toList())
                                .configurationParameters(parameters)
                                .build(),
                        new RunboardListener(lanes),
                        summary);
        return summary.getSummary();
    }
}
