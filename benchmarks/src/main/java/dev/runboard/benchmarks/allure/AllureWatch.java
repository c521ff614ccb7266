package dev.runboard.benchmarks.allure;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** From writing a result until the open page of {@code allure watch} has painted it. Only Allure 3 can watch. */
public final class AllureWatch {
    /** How many tests have passed before the results that are timed. */
    public static final int BACKLOG = 3_000;

    private static final int ROUNDS = 5;
    private static final int REST_MILLIS = 3_000;
    private static final String LOOPBACK_ONLY = "loopback-only.cjs";

    private @Nullable Figure measured;

    /** It is measured once, however many rows stand against it. */
    public Figure resultToPage(Chromium chromium) throws IOException {
        if (measured == null) {
            measured = measure(chromium);
        }
        return measured;
    }

    private static Figure measure(Chromium chromium) throws IOException {
        try (Scratch folder = Scratch.create();
                InputStream preload = requireNonNull(AllureWatch.class.getResourceAsStream(LOOPBACK_ONLY))) {
            Files.copy(preload, folder.resolve(LOOPBACK_ONLY));
            Path results = new SeededResults(BACKLOG, 0).writeXml(folder.resolve("allure-results"));
            writeFailure(results, "failsFirst");
            int port = freePort();
            List<String> command = List.of(
                    "node",
                    "--require",
                    "./" + LOOPBACK_ONLY,
                    Allure.THREE.launcher().toString(),
                    "watch",
                    "allure-results",
                    "--no-new-only",
                    "--port",
                    String.valueOf(port));
            try (Program watcher = new Program(folder.path(), command);
                    Page tab = chromium.newTab()) {
                open(tab, "http://127.0.0.1:" + port + "/awesome/", watcher);
                Samples delays = new Samples();
                for (int round = 0; round < ROUNDS; round++) {
                    // Each pause is another length, to stay out of step with its polling.
                    tab.waitForTimeout(REST_MILLIS + 70.0 * round);
                    long written = writeFailure(results, "fails" + round);
                    delays.add(paintedAt(tab, "fails" + round) - written);
                }
                return Figure.millis(delays.median()).noting(Allure.THREE.label());
            }
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Waits until the watcher has taken in what was there before it started. */
    private static void open(Page tab, String url, Program watcher) throws IOException {
        for (int tries = 0; tries < 60; tries++) {
            tab.waitForTimeout(1_000);
            try {
                tab.navigate(url);
                tab.waitForTimeout(1_000);
                if (tab.innerText("body").contains(String.valueOf(BACKLOG + 1))) {
                    paintedAt(tab, "failsFirst");
                    return;
                }
            } catch (PlaywrightException notYet) {
                // It is not listening yet, or has just reloaded the page.
            }
        }
        throw new IOException("allure watch never showed its results:\n" + watcher.output());
    }

    /** Unlike a script that is evaluated, this wait goes on when the page reloads. */
    private static double paintedAt(Page tab, String name) {
        Object at = tab.waitForFunction("name => results.allurePaintedAt(name)", name)
                .jsonValue();
        return ((Number) requireNonNull(at)).doubleValue();
    }

    /** Returns the time of day. */
    private static long writeFailure(Path results, String name) throws IOException {
        String id = UUID.randomUUID().toString();
        long now = System.currentTimeMillis();
        Map<String, Object> result = Map.of(
                "uuid",
                id,
                "name",
                name,
                "fullName",
                "paced." + name,
                "status",
                "failed",
                "start",
                now,
                "stop",
                now,
                "labels",
                List.of(Map.of("name", "suite", "value", "paced")));
        Files.write(results.resolve(id + "-result.json"), Json.write(result));
        return now;
    }
}
