package dev.runboard.store.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.Runboard;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.scenario.Scenario;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The application whose board the fixtures hold. Its scenarios stay as they are, since stored runs and plans name them. */
final class FixtureShop {
    static final String RECEIPT = "Total: 30 €";
    static final int LARGE_RUN = 501;

    /** Without a version of its own it would have the checkout's commit, and a plan starts over with a new version. */
    private static final ClassLoader RELEASED = new ClassLoader(FixtureShop.class.getClassLoader()) {
        @Override
        public InputStream getResourceAsStream(String name) {
            return name.endsWith("build-info.properties")
                    ? new ByteArrayInputStream("build.version=1.0".getBytes(StandardCharsets.UTF_8))
                    : super.getResourceAsStream(name);
        }
    };

    private FixtureShop() {}

    /** Without a URL it keeps its board in files. */
    static TestConsole open(Path home, String url, Latches held) {
        List<String> settings = new ArrayList<>(List.of(
                "access=local",
                "allow=*",
                "replica=one",
                "schedules.enabled=true",
                "retention.runs=0",
                "retention.days=0",
                "publish.folder=" + home.resolve("published")));
        if (url != null) {
            settings.addAll(List.of("store=jdbc", "jdbc.url=" + url));
        }
        return new TestConsole(
                home,
                Runboard.builder()
                        .classLoader(RELEASED)
                        .scenarios(
                                Scenario.of(
                                        "Till",
                                        "prints",
                                        s -> s.act(
                                                "prints a receipt", t -> t.attach("receipt", "text/plain", RECEIPT))),
                                Scenario.of("Till", "adds", s -> s.then("it is 30", t -> t.check("total", 30, 29))),
                                Scenario.of("Till", "opens", s -> s.act("opens the drawer", t -> {})),
                                Scenario.of("Till", "closes", s -> s.act("closes the drawer", t -> {})),
                                held.scenario("waits")),
                settings.toArray(String[]::new));
    }

    static JsonNode get(TestConsole console, String target) {
        return console.get(target, JsonNode.class);
    }
}
