package dev.runboard.system.streams;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Embedded;
import dev.runboard.system.harness.Host;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.ServletContainerInitializer;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Viewers come and go all the time. The container reuses their responses, and the host must never notice. */
class DroppedStreamsIT {
    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void viewersThatVanishDisturbNeitherTheNextRequestNorTheHostsErrorPage(String container, @TempDir Path home)
            throws Exception {
        AtomicInteger errorDispatches = new AtomicInteger();
        Filter counting = (request, response, chain) -> {
            errorDispatches.incrementAndGet();
            chain.doFilter(request, response);
        };
        AtomicInteger counter = new AtomicInteger();
        AtomicBoolean enough = new AtomicBoolean();
        Scenario busy = Scenario.of(
                "A",
                "busy",
                s -> s.then(
                        "counts",
                        t -> t.within(Duration.ofSeconds(100))
                                .eventually("count", -1, () -> enough.get() ? -1 : counter.incrementAndGet())));

        ServletContainerInitializer onError = (classes, context) -> context.addFilter("errors", counting)
                .addMappingForUrlPatterns(
                        EnumSet.of(DispatcherType.ERROR, DispatcherType.INCLUDE, DispatcherType.ASYNC), false, "/*");

        try (Host host = Embedded.withLocalAccess(container, home, busy, onError)) {
            ApiClient api = new ApiClient(host.mount());
            String run = api.start("A/busy");
            long test = api.get("/api/runs/" + run + "/changes", Changes.class).entities().stream()
                    .mapToLong(Entity::id)
                    .filter(id -> id > 0)
                    .min()
                    .orElseThrow();
            int port = URI.create(host.mount()).getPort();
            for (int viewer = 0; viewer < Integer.getInteger("viewers", 300); viewer++) {
                try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                    socket.setSoTimeout(30_000);
                    socket.setSoLinger(viewer % 2 == 0, 0);
                    socket.getOutputStream()
                            .write(("GET /test-runs/api/stream?run=" + run + "&test=" + test
                                            + " HTTP/1.1\r\nHost: localhost\r\n\r\n")
                                    .getBytes(UTF_8));
                    if (viewer % 5 != 0) {
                        assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                                .as("viewer " + viewer)
                                .isEqualTo("HTTP/1.1 200");
                    }
                }
                assertThat(api.summary(run).status()).isEqualTo(RunStatus.RUNNING);
            }
            enough.set(true);
            api.awaitEnd(run);
        }

        assertThat(errorDispatches).hasValue(0);
    }
}
