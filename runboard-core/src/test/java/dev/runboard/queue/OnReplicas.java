package dev.runboard.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestReplicas;
import dev.runboard.json.Json;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.StartRequest;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Consoles on one database, whose scenarios note where they run. A test declares replicas dead itself, so no lease runs out. */
abstract class OnReplicas {
    /** "scenario@replica", in the order in which they began. */
    final List<String> ran = new CopyOnWriteArrayList<>();

    /** Each permit lets one "held" scenario end. */
    final Semaphore exits = new Semaphore(0);

    final AtomicInteger inside = new AtomicInteger();
    final AtomicInteger most = new AtomicInteger();
    TestReplicas replicas;
    private Path homes;

    @BeforeEach
    void freshDatabase(@TempDir Path folder) {
        homes = folder;
        replicas = new TestReplicas(folder);
    }

    @AfterEach
    void closeAll() {
        replicas.close();
    }

    TestConsole replica(String name, String... settings) throws IOException {
        return replicaAt("1", name, settings);
    }

    TestConsole replicaAt(String version, String name, String... settings) throws IOException {
        Path classes = Files.createDirectories(homes.resolve(name + "-classes"));
        Files.writeString(classes.resolve("git.properties"), "git.build.version=" + version);
        RunboardBuilder builder = Runboard.builder()
                .classLoader(new URLClassLoader(new URL[] {classes.toUri().toURL()}))
                .scenarios(Scenario.of("Turn", "held", s -> s.act("waits", t -> hold("held@" + name))));
        for (String quick : List.of("x", "y", "z")) {
            builder.scenarios(Scenario.of("Turn", quick, s -> s.act("notes", t -> ran.add(quick + "@" + name))));
        }
        return replicas.join(name, builder, settings);
    }

    private void hold(String note) throws InterruptedException {
        most.accumulateAndGet(inside.incrementAndGet(), Math::max);
        ran.add(note);
        try {
            exits.acquire();
        } finally {
            inside.decrementAndGet();
        }
    }

    /** Returns once its step is under way. */
    String occupy(TestConsole console) {
        int before = ran.size();
        String run = console.start("Turn/held");
        soon().until(() -> ran.size() > before);
        return run;
    }

    static String start(TestConsole console, String json) {
        return console.start(Json.read(json.getBytes(UTF_8), StartRequest.class));
    }

    /** To the others, it is as if it had been killed and its lease had run out. */
    void kill(String name) {
        replicas.cutOff(name);
        replicas.declareDead(name);
    }

    static QueueState queueOf(TestConsole console) {
        return console.get("/api/queue", QueueState.class);
    }

    static List<String> waitingIn(TestConsole console) {
        return queueOf(console).waiting().stream().map(QueueEntry::run).toList();
    }

    static ConditionFactory soon() {
        return await().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));
    }
}
