package dev.runboard.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Fuzzer;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.Wire;
import dev.runboard.outline.Chunks;
import dev.runboard.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damages one file of a board at a time: logs, summaries, outlines, segments of results, and every saved document. */
class StoredFilesFuzzTest {
    private static final Scenario SCENARIO = FilledBoard.scenario("Plain", Planted.PLAIN);

    @TempDir
    Path folder;

    private final List<String> questions = new ArrayList<>(List.of(
            "trends?suite=plain+words",
            "test-history?test=plain+words&suite=plain+words",
            "runs/large/outline?chunk=1",
            "runs/large/changes?test=2",
            "runs?scenario=plain+words"));

    private Map<Path, byte[]> filesOfAFilledBoard() throws IOException {
        Path home = folder.resolve("whole");
        try (TestConsole console = TestConsole.open(home, SCENARIO)) {
            FilledBoard board = new FilledBoard(Wire.to(console), Planted.PLAIN);
            board.questions().stream()
                    .filter(path -> !path.matches("(runs/|compare\\?head=)[0-9e].*"))
                    .forEach(questions::add);
            RunEvent[] tests = LongStream.rangeClosed(1, Chunks.SMALL_RUN + 1)
                    .mapToObj(n -> new TestEvent.TestDeclared(n, "t" + n, List.of(), "t", null, List.of()))
                    .toArray(RunEvent[]::new);
            new Remote(console, "large", "p")
                    .send(new RunEvent.RunOpened("large", null, null, false))
                    .send(tests)
                    .send(new RunEvent.RunSealed());
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                console.send(PlainRequest.get("/api/flaky"));
                String[] segments = home.resolve("shop/results").toFile().list((any, name) -> !name.contains("tmp"));
                return Files.exists(home.resolve("shop/runs/large.outline.zip"))
                        && segments != null
                        && segments.length > 0;
            });
        }
        Map<Path, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(home)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(home.relativize(file), Files.readAllBytes(file));
            }
        }
        return files;
    }

    @Test
    void aBoardOpensAndAnswersWhicheverFileIsDamaged() throws IOException {
        Map<Path, byte[]> files = filesOfAFilledBoard();
        Map<String, Path> oneOfEachKind = new TreeMap<>();
        for (Path file : files.keySet()) {
            String name = file.getFileName().toString();
            if (file.getNameCount() > 2
                    && !file.toString().matches(".*(\\.attachments|\\.html|\\.css|runs/[0-9e]|large\\.(nd)?json).*")) {
                oneOfEachKind.putIfAbsent(file.getName(1) + name.substring(Math.max(0, name.indexOf('.'))), file);
            }
        }
        assertThat(oneOfEachKind.keySet())
                .contains("runs.ndjson", "runs.outline.zip", "plans.json")
                .anyMatch(kind -> kind.startsWith("results"));

        List<org.junit.jupiter.api.function.Executable> passes = new ArrayList<>();
        oneOfEachKind.forEach((kind, damaged) ->
                passes.add(() -> new Fuzzer("stored-" + kind, 1).bytes(List.of(files.get(damaged)), content -> {
                    if (!Arrays.equals(content, files.get(damaged))) {
                        openWith(files, damaged, content);
                    }
                })));
        org.junit.jupiter.api.Assertions.assertAll(passes);
    }

    private void openWith(Map<Path, byte[]> files, Path damaged, byte[] content) throws Exception {
        Path home = Files.createTempDirectory(folder, "damaged");
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Files.createDirectories(home.resolve(file.getKey()).getParent());
            Files.write(home.resolve(file.getKey()), file.getKey().equals(damaged) ? content : file.getValue());
        }
        try (TestConsole console = TestConsole.open(home, SCENARIO)) {
            Answers answers = new Answers(console);
            answers.to(questions);
            answers.wire.get("runs/earlier/changes");
        }
    }
}
