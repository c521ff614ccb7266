package dev.runboard.micronaut;

import static dev.runboard.micronaut.RunningHost.TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamTest {
    private static final String SMALL_BUFFER = "micronaut.server.netty.child-options.SO_SNDBUF: 8192\n";
    private static final int ROUNDS = 40;
    private static final int TESTS_A_ROUND = 100;

    @TempDir
    Path home;

    @Test
    void aViewerWhoStopsReadingHoldsNobodyUpAndCatchesUpInFewerPushes() throws IOException {
        try (var host = new RunningHost(home, SMALL_BUFFER);
                Socket stalled = stall(host)) {
            long pushes = linesOf(stalled)
                    .takeWhile(line -> !line.contains("round " + ROUNDS + " "))
                    .filter("event: changes"::equals)
                    .count();

            assertThat(pushes).isBetween(1L, ROUNDS / 2L);
        }
    }

    @Test
    void aClosedConnectionFreesItsPlace() throws IOException {
        List<Socket> viewers = new ArrayList<>();
        try (var host = new RunningHost(home, "{}")) {
            try {
                for (int i = 0; i < 500; i++) {
                    viewers.add(connect(host, ""));
                }
                for (Socket viewer : viewers) {
                    assertThat(linesOf(viewer).anyMatch("event: board"::equals)).isTrue();
                }
                assertThat(statusOfOneMore(host)).isEqualTo(429);
            } finally {
                for (Socket viewer : viewers) {
                    viewer.close();
                }
            }
            await().atMost(Duration.ofSeconds(25)).until(() -> statusOfOneMore(host) == 200);
        }
    }

    @Test
    void aQuietStreamIsNotCompressedAndOutlastsTheIdleAndReadTimeouts() throws IOException {
        try (var host = new RunningHost(home, "micronaut.server: {idle-timeout: 9s, read-idle-timeout: 1s}");
                Stream<String> lines = host.stream("", TOKEN[0], TOKEN[1], "Accept-Encoding", "gzip")
                        .body()) {
            assertThat(lines.filter("event: ping"::equals).limit(2).count()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shutdownEndsStreamsAndCleansUpWhileBeansWorkAndLeavesNoThread(boolean graceful) throws IOException {
        // The grace period is longer than this test may take.
        String shutdown = "micronaut.lifecycle.graceful-shutdown: {grace-period: 1h, enabled: " + graceful + "}";
        try (var host = new RunningHost(home, SMALL_BUFFER + shutdown);
                Socket stalled = stall(host);
                Socket reading = connect(host, "")) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> reading.getInputStream().available() > 0);
            host.start("Provided/Endless", TOKEN);
            List<String> journal = host.context.getBean(HostBeans.Journal.class).entries;
            await().atMost(Duration.ofMinutes(1)).until(() -> journal.contains("waiting"));
            assertThat(runboardThreads()).isNotEmpty();

            host.server.stop();

            assertThat(journal).endsWith("cleaned up", "closed");
            assertThat(linesOf(reading).anyMatch("0"::equals))
                    .as("the last chunk")
                    .isTrue();
            await().atMost(Duration.ofSeconds(30))
                    .untilAsserted(() -> assertThat(runboardThreads()).isEmpty());
        }
    }

    /** A viewer who has read nothing of a run, while another was pushed each of its rounds separately. */
    private static Socket stall(RunningHost host) throws IOException {
        var opened = host.publish("long", 1, List.of("{\"type\":\"runOpened\",\"suite\":\"long\"}"));
        assertThat(opened.statusCode()).as(opened.body()).isEqualTo(200);
        Socket stalled = connect(host, "run=long");
        await().atMost(Duration.ofSeconds(30))
                .until(() -> stalled.getInputStream().available() > 0);
        try (Stream<String> lines = host.stream("run=long", TOKEN).body()) {
            Iterator<String> arriving = lines.iterator();
            for (int round = 1; round <= ROUNDS; round++) {
                String name = "round " + round + " " + "x".repeat(200);
                int first = round * TESTS_A_ROUND;
                host.publish(
                        "long",
                        first - TESTS_A_ROUND + 2,
                        IntStream.range(first, first + TESTS_A_ROUND)
                                .mapToObj(id ->
                                        "{\"type\":\"testDeclared\",\"test\":%d,\"identity\":\"%<d\",\"name\":\"%s\"}"
                                                .formatted(id, name))
                                .toList());
                assertThat(Stream.generate(arriving::next).anyMatch(line -> line.contains(name)))
                        .isTrue();
            }
        }
        return stalled;
    }

    private static Socket connect(RunningHost host, String query) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(8192);
        socket.connect(new InetSocketAddress(host.server.getHost(), host.server.getPort()));
        socket.getOutputStream()
                .write("GET /test-runs/api/stream?%s HTTP/1.1\r\nHost: localhost\r\n%s: %s\r\n\r\n"
                        .formatted(query, TOKEN[0], TOKEN[1])
                        .getBytes(UTF_8));
        return socket;
    }

    /** Throws if the connection ends. */
    private static Stream<String> linesOf(Socket socket) throws IOException {
        return Stream.generate(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .iterator()::next);
    }

    private static int statusOfOneMore(RunningHost host) {
        var response = host.stream("", TOKEN);
        response.body().close();
        return response.statusCode();
    }

    private static List<String> runboardThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("runboard-"))
                // The listener's, when these tests are themselves shown on a board.
                .filter(name -> !name.matches("runboard-(publisher|pulse)-.*"))
                .toList();
    }
}
