package dev.runboard.benchmarks.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.table.Samples;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An example application or the stand-alone board, running on a free loopback port with a temporary {@code runboard.home}. */
public final class Host implements AutoCloseable {
    private static final Pattern BOOT_PORT = Pattern.compile("Tomcat started on port (\\d+)");
    private static final Pattern ANNOUNCED = Pattern.compile("Runboard .*?(http://\\S+?/test-runs)");
    private static final Pattern BOARD_URL = Pattern.compile("\"url\":\"(http://[^\"]+)");
    private static final String BANK = "examples/bank/target/bank.jar";
    private static final String BANK_STARTED = "Started BankApplication";

    private final Scratch folder;
    private final String lastWords;
    private final List<String> arguments;
    private final CompletableFuture<Double> started = new CompletableFuture<>();
    private final Process process;
    private final Thread stopper;
    private volatile String mount = "";

    /** It has started once it prints a line that holds {@code lastWords}. */
    private Host(String lastWords, List<String> arguments) throws IOException {
        this(Scratch.create(), lastWords, arguments);
    }

    private Host(Scratch folder, String lastWords, List<String> arguments) throws IOException {
        this.folder = folder;
        this.lastWords = lastWords;
        this.arguments = arguments;
        List<String> command = new ArrayList<>(List.of(Program.JAVA));
        command.addAll(List.of(
                "-Dserver.port=0",
                "-Dmicronaut.server.port=0",
                "-Drunboard.name=host",
                "-Drunboard.home=" + folder.resolve("home")));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.path().toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        long began = System.nanoTime();
        process = builder.start();
        stopper = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(stopper);
        Thread reader = new Thread(() -> readOutput(began), "host-output");
        reader.setDaemon(true);
        reader.start();
        started.orTimeout(2, TimeUnit.MINUTES).join();
    }

    /** The jar as it is shipped, with default settings. */
    public static Host bank(boolean withRunboard) throws IOException {
        return new Host(BANK_STARTED, List.of("-jar", path(BANK), "--runboard.enabled=" + withRunboard));
    }

    /** With {@link MeasuredScenarios}, and no sign-in. */
    public static Host bankWithMeasuredScenarios() throws IOException {
        return measuredBank("");
    }

    /** With {@link MeasuredCollections} too. */
    public static Host bankWithMeasuredCollections() throws IOException {
        return measuredBank(MeasuredCollections.SET);
    }

    /** With {@link ShapedScenarios} too. */
    public static Host bankWithShapedScenarios() throws IOException {
        return measuredBank(ShapedScenarios.SET);
    }

    /** As {@link #bankWithMeasuredScenarios}, with its board in the database. */
    public static Host replicaOn(Postgres postgres) throws IOException {
        return measuredBank("", "--runboard.store=jdbc", "--runboard.jdbc.url=" + postgres.url());
    }

    private static Host measuredBank(String furtherSet, String... settings) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-D" + MeasuredScenarios.FURTHER_SET + "=" + furtherSet,
                "-cp",
                path(BANK),
                "-Dloader.path=" + path("benchmarks/target/bench/classes"),
                "org.springframework.boot.loader.launch.PropertiesLauncher",
                "--runboard.access=local"));
        arguments.addAll(List.of(settings));
        return new Host(BANK_STARTED, arguments);
    }

    /** {@code runboard ui} with its launcher's collector, and no sign-in for the browser. */
    public static Host board(String... jvmOptions) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(jvmOptions));
        arguments.addAll(List.of(
                "-XX:+UseSerialGC",
                "-Xms32m",
                "-Drunboard.access=local",
                "-jar",
                path("runboard-cli/target/runboard.jar"),
                "ui",
                "--port",
                "0",
                "--no-browser"));
        return new Host("\"url\"", arguments);
    }

    /** The library WAR in "tomcat" or "jetty". */
    public static Host war(String container) throws IOException {
        String built = path("examples/war/containers/target");
        return new Host(
                "Runboard is at http",
                List.of(
                        "-cp",
                        built + "/containers.jar" + File.pathSeparator + built + "/" + container + "/*",
                        "dev.runboard.examples.containers.Serve",
                        container,
                        "0",
                        path("examples/war/target/library.war"),
                        "work"));
    }

    public static Host micronaut() throws IOException {
        return new Host("sign-in link", List.of("-jar", path("examples/micronaut/target/micronaut-example.jar")));
    }

    /** scripts/bench starts in the root of the checkout. */
    private static String path(String path) {
        return Path.of(path).toAbsolutePath().toString();
    }

    private void readOutput(long began) {
        StringBuilder output = new StringBuilder();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line; (line = lines.readLine()) != null; ) {
                output.append(line).append('\n');
                Matcher listening = BOOT_PORT.matcher(line);
                Matcher announced = ANNOUNCED.matcher(line);
                Matcher board = BOARD_URL.matcher(line);
                if (board.find()) {
                    mount = board.group(1).replace("localhost", "127.0.0.1");
                } else if (listening.find()) {
                    mount = "http://127.0.0.1:" + listening.group(1) + "/test-runs";
                } else if (announced.find()) {
                    mount = announced.group(1).replace("localhost", "127.0.0.1");
                }
                if (line.contains(lastWords)) {
                    started.complete(Samples.millisSince(began));
                }
            }
        } catch (IOException e) {
            output.append(e);
        }
        started.completeExceptionally(new IllegalStateException("The host did not start:\n" + output));
    }

    /** Stops it in good order, and starts it again on the same data with these options first. Close only the last. */
    public Host restart(String... options) throws IOException {
        process.destroy();
        process.onExit().join();
        Runtime.getRuntime().removeShutdownHook(stopper);
        return new Host(
                folder,
                lastWords,
                Stream.concat(Stream.of(options), arguments.stream()).toList());
    }

    /** From launching the process until it says that it has started. */
    public double startUpMillis() {
        return started.join();
    }

    /** A client that holds the token, if the host has made one. */
    public Client client() throws IOException {
        Path token = folder.resolve("home/host/token");
        return new Client(
                mount + "/", Files.exists(token) ? Files.readString(token).strip() : null);
    }

    /** What lets a test JVM find this board, and no other. */
    public List<String> publisherOptions() {
        String home = "-Drunboard.home=" + folder.resolve("home");
        return lastWords.equals(BANK_STARTED) ? List.of(home, "-Drunboard.url=" + mount) : List.of(home);
    }

    /** Lets the paced scenario past its first step. */
    public void releasePacedSteps() throws IOException {
        Files.createFile(folder.resolve(MeasuredScenarios.GO));
    }

    /** Waits until {@link #board} has written the outline of a large run that has ended. */
    public void awaitStoredOutline(String run) {
        long began = System.nanoTime();
        while (!Files.exists(folder.resolve("home/runboard.ui/runs/" + run + ".outline.zip"))) {
            if (Samples.millisSince(began) > 60_000) {
                throw new IllegalStateException("The board has not stored the outline of run " + run + " in a minute.");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    /** How many lines the stored log of a run has. */
    public long storedLines(String run) throws IOException {
        try (Stream<String> lines = Files.lines(folder.resolve("home/host/runs/" + run + ".ndjson"))) {
            return lines.count();
        }
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(stopper);
        folder.close();
    }
}
