package dev.runboard.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.system.faults.host.Kiosk;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.wire.Board;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;

/** One life of the kiosk. Its own page is requested from its start to its end, which fails if any request did. */
final class RunningKiosk implements AutoCloseable {
    final ApiClient api;
    final int port;

    private final Process process;
    private final List<String> output = new CopyOnWriteArrayList<>();
    private final ApiClient own;
    private final PageWatch page;

    /** Each setting is written {@code key=value}, without the {@code runboard.} prefix. */
    RunningKiosk(Storage storage, String... settings) throws IOException {
        List<String> options = new ArrayList<>(storage.options());
        Stream.concat(Stream.of("name=kiosk", "access=local", "allow=*", "orphan-seconds=0"), Stream.of(settings))
                .forEach(setting -> options.add("-Drunboard." + setting));
        ProcessBuilder builder = new ProcessBuilder(KioskJvm.command(storage, options))
                .directory(storage.home().toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        process = builder.start();
        CompletableFuture<Integer> listening = new CompletableFuture<>();
        // Through a pipe, since a limit on the size of files would cut a log file too.
        Thread reader = new Thread(() -> read(listening));
        reader.setDaemon(true);
        reader.start();
        port = listening.orTimeout(2, TimeUnit.MINUTES).join();
        api = new ApiClient("http://127.0.0.1:" + port + "/test-runs");
        own = new ApiClient("http://127.0.0.1:" + port + "/kiosk/");
        page = new PageWatch(own);
    }

    private void read(CompletableFuture<Integer> listening) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line; (line = lines.readLine()) != null; ) {
                output.add(line);
                if (line.startsWith(Kiosk.LISTENING)) {
                    listening.complete(Integer.valueOf(line.substring(Kiosk.LISTENING.length())));
                }
            }
        } catch (IOException e) {
            output.add(e.toString());
        }
        listening.completeExceptionally(new IllegalStateException("The kiosk did not start: " + output));
    }

    static ConditionFactory soon() {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(Duration.ofSeconds(Long.getLong("faults.patience", 90)));
    }

    /** Calls one of its {@code Controls}. */
    long ask(String control) {
        return own.get(control, Long.class);
    }

    Board board() {
        return api.get("/api/board", Board.class);
    }

    void awaitPage() {
        page.awaitAnswer();
    }

    long pid() {
        return process.pid();
    }

    String log() {
        return String.join("\n", output);
    }

    /** As {@code kill -9}, at once. */
    void kill() {
        page.callOff();
        process.destroyForcibly().onExit().join();
        page.verify();
    }

    /** Stops it in good order, unless it has been killed. */
    @Override
    public void close() throws IOException {
        try {
            if (process.isAlive()) {
                page.awaitAnswer();
                page.callOff();
                process.getOutputStream().close();
                assertThat(process.onExit()).as("the host's stop").succeedsWithin(Duration.ofMinutes(1));
            }
        } finally {
            kill();
        }
    }
}
