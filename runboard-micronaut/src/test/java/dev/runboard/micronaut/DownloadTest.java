package dev.runboard.micronaut;

import static dev.runboard.micronaut.RunningHost.TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    @TempDir
    Path home;

    @Test
    void aReaderWhoStopsHoldsOnlyABlockingThreadUntilItLeaves() throws IOException {
        String test = "<testcase name='" + "long name ".repeat(100) + "'/>";
        try (var host = new RunningHost(home, """
                micronaut.server.netty.child-options.SO_SNDBUF: 8192
                micronaut.netty.event-loops.default.num-threads: 1
                """)) {
            var imported = host.send(
                    "POST", "/test-runs/api/imports", "<testsuite>" + test.repeat(2000) + "</testsuite>", TOKEN);
            String export = "/test-runs/api/"
                    + imported.headers().firstValue("Location").orElseThrow() + "/export?format=junit";

            try (Socket stalled = new Socket()) {
                stalled.setReceiveBufferSize(8192);
                stalled.connect(new InetSocketAddress(host.server.getHost(), host.server.getPort()));
                stalled.getOutputStream()
                        .write("GET %s HTTP/1.1\r\nHost: localhost\r\n%s: %s\r\n\r\n"
                                .formatted(export, TOKEN[0], TOKEN[1])
                                .getBytes(UTF_8));
                await().atMost(Duration.ofSeconds(30)).until(DownloadTest::waitsForAReader);

                assertThat(host.get(export, TOKEN).body()).hasLineCount(2007).endsWith("</testsuite>\n");
                await().atMost(Duration.ofSeconds(30)).until(DownloadTest::waitsForAReader);
            }
            await().atMost(Duration.ofSeconds(30)).until(() -> !waitsForAReader());
        }
    }

    private static boolean waitsForAReader() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getMethodName().equals("awaitDemand"));
    }
}
