package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.json.Json;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A command in a process of its own, with a temporary home and none of the user's settings. */
final class Launched implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Process process;
    private final Path out;
    private final Path err;

    Launched(Path home, Map<String, String> environment, List<String> command) throws IOException {
        out = Files.createTempFile(home, "out", ".txt");
        err = Files.createTempFile(home, "err", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_") || name.endsWith("_OPTIONS"));
        builder.environment().put("RUNBOARD_HOME", home.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("BROWSER", "true");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** The real jar, in the heap that a board must fit. */
    static Launched jar(Path home, Map<String, String> environment, String... arguments) throws IOException {
        String java = String.join(File.separator, System.getProperty("java.home"), "bin", "java");
        List<String> command = new ArrayList<>(List.of(
                java, "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "target/runboard.jar"));
        command.addAll(List.of(arguments));
        return new Launched(home, environment, command);
    }

    static void eventually(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(20)).atMost(PATIENCE).until(condition);
    }

    /** Waits for the board, and gives its address. */
    String url() throws IOException {
        eventually(() -> out().endsWith("\n") || !process.isAlive());
        assertThat(out()).as(err()).isNotEmpty();
        return Json.read(out().getBytes(UTF_8), JsonNode.class).get("url").asText();
    }

    HttpRequest.Builder request(String path) throws IOException {
        return HttpRequest.newBuilder(URI.create(url() + path)).timeout(PATIENCE);
    }

    String out() throws IOException {
        return Files.readString(out);
    }

    String err() throws IOException {
        return Files.readString(err);
    }

    void type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    long pid() {
        return process.pid();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    int exitCode() {
        eventually(() -> !process.isAlive());
        return process.exitValue();
    }

    /** The JVM treats this signal as it does Ctrl-C. */
    int stop() {
        process.destroy();
        return exitCode();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
