package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.EventSink;
import dev.runboard.event.TestEvent;
import dev.runboard.model.Attachment;
import dev.runboard.model.Lane;
import dev.runboard.model.LogLine;
import dev.runboard.model.Note;
import dev.runboard.model.OutputKind;
import dev.runboard.model.RunStatus;
import dev.runboard.runs.Batch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.MediaType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;

class DetailTest extends WithBoard {
    static class Talker {
        @Test
        void talks() {
            System.out.print("Grüße ");
            System.out.printf("%d%s", 4, '\n');
            System.err.println(2.5);
            for (byte each : "é\n".getBytes(UTF_8)) {
                System.out.write(each);
            }
            CompletableFuture.runAsync(() -> System.out.print("from another thread"))
                    .join();
        }

        @Test
        void floods() {
            IntStream.range(0, 100_000).forEach(line -> System.out.println("line " + line));
        }
    }

    @Test
    void outputGoesToItsTestAndStillToWhereItWentBefore() {
        Printed without =
                Printed.by(() -> new Launches(folder).set("enabled", false).run(Talker.class));
        Printed with = Printed.by(() -> launches.run(Talker.class));

        assertThat(with.equals(without)).as("the streams got the same").isTrue();
        assertThat(logOf("#talks", OutputKind.OUT)).isEqualTo("Grüße 4\né\nfrom another thread");
        assertThat(logOf("#talks", OutputKind.ERR)).isEqualTo("2.5");
    }

    @Test
    void aFloodKeepsItsBeginningAndItsEndAndSaysWhatIsLeftOut() {
        Printed.by(() -> launches.run(Talker.class));

        assertThat(logOf("#floods", OutputKind.OUT))
                .startsWith("line 0\nline 1\n")
                .containsPattern("line \\d+\n… \\d+ bytes of output are left out here.\nline \\d+\n")
                .endsWith("line 99998\nline 99999")
                .hasSizeLessThan(2 * (Output.HEAD + Output.TAIL));
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    private String logOf(String test, OutputKind stream) {
        return board.detail(test, LogLine.class).stream()
                .filter(line -> line.stream() == stream)
                .map(LogLine::text)
                .collect(Collectors.joining("\n"));
    }

    static class Reporter {
        @Test
        void reports(TestReporter reporter) {
            reporter.publishEntry("browser", "Firefox");
            reporter.publishFile("Receipt 1.TXT", MediaType.TEXT_PLAIN, file -> Files.writeString(file, "2 coffees"));
            reporter.publishDirectory("traces", directory -> {});
        }
    }

    @Test
    void reportEntriesAndFilesReachTheTest() {
        launches.parameter("junit.platform.reporting.output.dir", folder.resolve("out"))
                .run(Reporter.class);

        assertThat(board.detail("#reports", Note.class))
                .extracting(Note::label, note -> note.value().asText())
                .containsExactly(tuple("browser", "Firefox"));
        Attachment file = board.detail("#reports", Attachment.class).get(0);
        assertThat(file)
                .extracting(Attachment::name, Attachment::mediaType, Attachment::size)
                .containsExactly("Receipt 1.TXT", "text/plain", 9L);
        assertThat(board.bytes("/api/runs/" + board.onlyRun().id() + "/attachments/" + file.file()))
                .asString(UTF_8)
                .isEqualTo("2 coffees");
        assertThat(board.detail("#reports", LogLine.class))
                .singleElement()
                .asString()
                .contains("traces");
    }

    @Test
    void aFileThatTheBoardRefusesCostsOnlyItself() {
        board.trouble = (exchange, real) -> exchange.getRequestMethod().equals("PUT") ? 413 : real.call();
        launches.parameter("junit.platform.reporting.output.dir", folder.resolve("out"))
                .run(Reporter.class);

        assertThat(board.detail("#reports", LogLine.class))
                .extracting(LogLine::text)
                .anyMatch(line -> line.matches("The file Receipt 1.TXT was not sent.*413.*"));
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    static class Leaky {
        @Test
        void leaks(TestReporter reporter) {
            EventSink sink = RunningTests.sinkOfCurrentTest().orElseThrow();
            sink.registerSecret("registered-one");
            sink.emit(new TestEvent.Logged(999, null, "through the sink: registered-one"));
            reporter.publishEntry("password", "reported-one");
            reporter.publishFile(
                    "receipt.txt",
                    MediaType.TEXT_PLAIN,
                    file -> Files.writeString(file, "2 coffees for registered-one, password=filed-one"));
            System.out.println("password=printed-one and configured-one");
            System.out.println("-----BEGIN PRIVATE KEY-----");
            System.err.println("between two lines of a key");
            System.out.println("MIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n-----END PRIVATE KEY-----");
            throw new IllegalStateException("User[apiKey=thrown-one]");
        }
    }

    @Test
    void withNoBoardTheFolderGetsAMaskedLogThatABoardCanRead() throws IOException {
        Path results = folder.resolve("results");
        Launches alone = new Launches(folder)
                .set("results", results)
                .set("run-id", "build-7")
                .set("mask.values", "configured-one")
                .parameter("junit.platform.reporting.output.dir", folder.resolve("out"));
        Printed.by(() -> alone.run(Leaky.class));

        List<Path> files;
        try (Stream<Path> all = Files.walk(results.resolve("build-7"))) {
            files = all.filter(Files::isRegularFile).sorted().toList();
        }
        assertThat(files).hasSize(2);
        assertThat(files.get(0))
                .hasParent(results.resolve("build-7/attachments"))
                .content(UTF_8)
                .startsWith("2 coffees for ")
                .doesNotContain("-one");
        String log = Files.readString(files.get(1));
        assertThat(log)
                .startsWith("{\"format\":\"runboard\"")
                .contains(files.get(0).getFileName().toString(), "through the sink", "laneClosed");
        assertThat(log.lines().filter(line -> !line.contains("sourceCaptured")))
                .noneMatch(line -> line.contains("-one") || line.contains("MIIEvQ"))
                .noneMatch(line -> line.contains("\"test\":999"));
        Batch.read(log.getBytes(UTF_8));
    }

    static class Slow {
        static volatile Callable<Boolean> noticed;

        @Test
        void waitsForTheBoard() {
            System.out.println("still here");
            until(noticed);
        }
    }

    @Test
    void aSlowTestShowsLiveWithItsOutputAndIsReportedAsStalledWithItsStack() {
        AtomicReference<Lane> seen = new AtomicReference<>();
        Slow.noticed = () -> {
            if (!board.runs().isEmpty() && !board.outline(Lane.class).isEmpty()) {
                seen.set(board.outline(Lane.class).get(0));
            }
            return seen.get() != null
                    && seen.get().stalledTest() != null
                    && logOf("#waitsForTheBoard", OutputKind.OUT).equals("still here");
        };
        Printed.by(() -> launches.set("stall-seconds", 1).run(Slow.class));

        assertThat(seen.get().stalledTest())
                .isEqualTo(board.test("#waitsForTheBoard").id());
        assertThat(seen.get().stalledAt()).contains("Slow.waitsForTheBoard");
        assertThat(seen.get().peakMemory()).isPositive();
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }
}
