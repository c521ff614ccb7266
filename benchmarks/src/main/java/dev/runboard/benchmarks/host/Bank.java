package dev.runboard.benchmarks.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.table.Samples;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The bank's jar, running on a free loopback port with a temporary {@code runboard.home}. */
public final class Bank implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("Tomcat started on port (\\d+)");

    private final Path folder = Files.createTempDirectory("runboard-bench");
    private final CompletableFuture<Double> started = new CompletableFuture<>();
    private final Process process;
    private final Thread stopper;
    private volatile int port;

    private Bank(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(arguments);
        command.addAll(
                List.of("--server.address=127.0.0.1", "--server.port=0", "--runboard.home=" + folder.resolve("home")));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        long began = System.nanoTime();
        process = builder.start();
        stopper = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(stopper);
        Thread reader = new Thread(() -> readOutput(began), "bank-output");
        reader.setDaemon(true);
        reader.start();
        started.orTimeout(2, TimeUnit.MINUTES).join();
    }

    /** The jar as it is shipped, with default settings. */
    public static Bank plain(boolean withRunboard) throws IOException {
        return new Bank(List.of("-jar", path("bank.jar"), "--runboard.enabled=" + withRunboard));
    }

    /** With {@link MeasuredScenarios}, and no sign-in. */
    public static Bank withMeasuredScenarios() throws IOException {
        return new Bank(List.of(
                "-cp",
                path("bank.jar"),
                "-Dloader.path=" + path("bank.scenarios"),
                "org.springframework.boot.loader.launch.PropertiesLauncher",
                "--runboard.access=local"));
    }

    private static String path(String property) {
        String path = requireNonNull(System.getProperty(property), property + " is not set. Start with scripts/bench.");
        return Path.of(path).toAbsolutePath().toString();
    }

    private void readOutput(long began) {
        StringBuilder output = new StringBuilder();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line; (line = lines.readLine()) != null; ) {
                output.append(line).append('\n');
                Matcher listening = PORT.matcher(line);
                if (listening.find()) {
                    port = Integer.parseInt(listening.group(1));
                } else if (line.contains("Started BankApplication")) {
                    started.complete(Samples.millisSince(began));
                }
            }
        } catch (IOException e) {
            output.append(e);
        }
        started.completeExceptionally(new IllegalStateException("The bank did not start:\n" + output));
    }

    /** From launching the process until Spring Boot says that it has started. */
    public double startUpMillis() {
        return started.join();
    }

    /** A client that holds the token, if the bank has made one. */
    public Client client() throws IOException {
        Path token = folder.resolve("home/bank/token");
        return new Client(
                "http://127.0.0.1:" + port + "/test-runs/",
                Files.exists(token) ? Files.readString(token).strip() : null);
    }

    /** Lets the paced scenario past its first step. */
    public void releasePacedSteps() throws IOException {
        Files.createFile(folder.resolve(MeasuredScenarios.GO));
    }

    /** How many lines the stored log of a run has. */
    public long storedLines(String run) throws IOException {
        try (Stream<String> lines = Files.lines(folder.resolve("home/bank/runs/" + run + ".ndjson"))) {
            return lines.count();
        }
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(stopper);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
