package dev.runboard.system.streams;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.runboard.model.RunStatus;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Embedded;
import dev.runboard.system.harness.HeldScenario;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No viewer can hold up a writer, another viewer, or the application's end. */
class OpenStreamsIT {
    /** What is sent is far more than the buffers of a connection hold. */
    private static final int TESTS = 20_000;

    private final HeldScenario held = new HeldScenario();

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void aViewerThatStopsReadingHoldsUpNobody(String container) throws Exception {
        Embedded host = Embedded.withLocalAccess(container, home, held.scenario, (classes, context) -> {});
        try (Socket stalled = new Socket()) {
            try {
                stallAndOutrun(stalled, host.mount());
            } finally {
                assertTimeoutPreemptively(Duration.ofMinutes(1), host::close);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void aContainerStopsWithAStreamOpenAndCleansUpTheLiveRun(String container) throws Exception {
        Embedded host = Embedded.withLocalAccess(container, home, held.scenario, (classes, context) -> {});
        ApiClient api = new ApiClient(host.mount());

        try (Stream<String> open = api.stream("run=" + startHeld(api)).body()) {
            ApiClient.awaitLine(open.iterator(), "event: changes");
            assertTimeoutPreemptively(Duration.ofMinutes(1), host::close);
        }

        assertThat(held.cleanedUp).isTrue();
    }

    @Test
    void aGracefulShutdownWaitsForNoStreamAndCleansUpTheLiveRun() throws IOException {
        String run;
        try (Socket stalled = new Socket();
                BootHost host = new BootHost(
                        home,
                        List.of(held.scenario),
                        "runboard.access=local",
                        "server.shutdown=graceful",
                        "spring.lifecycle.timeout-per-shutdown-phase=10m")) {
            ApiClient api = new ApiClient(host.mount());
            stallAndOutrun(stalled, host.mount());
            run = startHeld(api);

            try (Stream<String> open = api.stream("run=" + run).body()) {
                assertTimeoutPreemptively(Duration.ofSeconds(25), host::close);
                assertThat(open).as("ends without an error").contains("event: board");
            }
        }

        assertThat(held.cleanedUp).isTrue();
        try (BootHost next = new BootHost(home, List.of(), "runboard.access=local")) {
            assertThat(new ApiClient(next.mount()).summary(run))
                    .extracting("status", "reason")
                    .containsExactly(RunStatus.CANCELLED, "The application stopped.");
        }
    }

    private static String startHeld(ApiClient api) {
        String run = api.start(HeldScenario.ID);
        await().atMost(Duration.ofSeconds(30))
                .until(() -> api.get("/api/runs/" + run + "/events").body().contains("counter\""));
        return run;
    }

    private static void stallAndOutrun(Socket stalled, String mount) throws IOException {
        ApiClient api = new ApiClient(mount);
        api.publish("big", 1, List.of("{\"type\":\"runOpened\",\"suite\":\"big\"}"));
        stalled.setReceiveBufferSize(1024);
        stalled.setSoTimeout(30_000);
        stalled.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(mount).getPort()));
        stalled.getOutputStream()
                .write("GET /test-runs/api/stream?run=big HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
        assertThat(stalled.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");

        try (Stream<String> reading = api.stream("run=big").body()) {
            api.publish(
                    "big",
                    2,
                    IntStream.rangeClosed(1, TESTS)
                            .mapToObj(test ->
                                    "{\"type\":\"testDeclared\",\"test\":%d,\"identity\":\"t%<d\",\"name\":\"number %<d %s\"}"
                                            .formatted(test, "long ".repeat(80)))
                            .toList());
            ApiClient.awaitLine(reading.iterator(), "number " + TESTS + " ");
        }
    }
}
