package dev.runboard.system.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import dev.runboard.wire.RunList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code runboard ui} in a process of its own, announced only in the given home. */
final class StandaloneBoard implements AutoCloseable {
    private static final String TOKEN = "a-token-for-the-tests";
    private static final Pattern READY = Pattern.compile("\"url\":\"([^\"]+)\"");

    final ApiClient api;
    private final String url;
    private final Process process;

    StandaloneBoard(Path home) throws IOException {
        ProcessBuilder builder = command(home, "ui", "--port", "0", "--no-browser")
                .redirectError(
                        Files.createDirectories(home).resolve("board.log").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        process = builder.start();
        Matcher ready = READY.matcher(String.valueOf(process.inputReader(UTF_8).readLine()));
        assertThat(ready.find()).as(Files.readString(home.resolve("board.log"))).isTrue();
        api = new ApiClient(ready.group(1)).withToken(TOKEN);
        url = ready.group(1);
    }

    Page openIn(Chromium chromium) {
        chromium.profile().setExtraHTTPHeaders(Map.of("Runboard-Token", TOKEN));
        return chromium.open(url);
    }

    /** The real {@code runboard.jar}, which can find only the boards that are announced in {@code home}. */
    static ProcessBuilder command(Path home, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Drunboard.home=" + home,
                "-Drunboard.token=" + TOKEN,
                "-jar",
                HostProcess.CHECKOUT.resolve("runboard-cli/target/runboard.jar").toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** The runs that carry this tag. */
    List<RunSummary> tagged(String tag) {
        return api.get("/api/runs", RunList.class).runs().stream()
                .filter(run -> tag.equals(run.tag()))
                .toList();
    }

    /** The one run with this tag, once the board has given its verdict. */
    RunSummary awaitVerdict(String tag) {
        assertThat(tagged(tag)).hasSize(1);
        return api.awaitEnd(tagged(tag).get(0).id());
    }

    <T> List<T> outline(RunSummary run, Class<T> type) {
        return entities(run, "", type);
    }

    TestCase test(RunSummary run, String identity) {
        List<TestCase> all = outline(run, TestCase.class);
        assertThat(all).extracting(TestCase::identity).containsOnlyOnce(identity);
        return all.stream()
                .filter(test -> test.identity().equals(identity))
                .findFirst()
                .orElseThrow();
    }

    <T> List<T> detail(RunSummary run, String identity, Class<T> type) {
        return entities(run, "?test=" + test(run, identity).id(), type);
    }

    private <T> List<T> entities(RunSummary run, String query, Class<T> type) {
        return api.get("/api/runs/" + run.id() + "/changes" + query, Changes.class).entities().stream()
                .filter(type::isInstance)
                .sorted(Comparator.comparingLong(Entity::id))
                .map(type::cast)
                .toList();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
