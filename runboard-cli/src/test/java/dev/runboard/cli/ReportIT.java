package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportIT {
    private static final Pattern BLOCK = Pattern.compile("octet-stream\" id=\"([^\"]+)\">([^<]*+)<");
    private static final String WORKERS_LOG = """
            {"format":"runboard","version":1}
            {"publisher":"w","n":1,"at":1000,"event":{"type":"runOpened","suite":"till"}}
            {"publisher":"w","n":2,"at":1000,"event":{"type":"testDeclared","test":1,"identity":"a","path":[],"name":"a"}}
            {"publisher":"w","n":3,"at":1000,"event":{"type":"attemptStarted","test":1}}
            {"publisher":"w","n":4,"at":1000,"event":{"type":"logged","test":1,"text":"password=hunter2222 in Zurich"}}
            {"publisher":"w","n":5,"at":1000,"event":{"type":"attached","test":1,"name":"env","size":9,"file":"env.txt"}}
            {"publisher":"w","n":6,"at":1001,"event":{"type":"attemptFinished","test":1,"status":"failed"}}
            {"publisher":"w","n":7,"at":1001,"event":{"type":"runSealed"}}
            """;

    @TempDir
    Path home;

    private Path file(String name, String content) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), content);
    }

    private static String unpacked(Path report) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Matcher block = BLOCK.matcher(Files.readString(report)); block.find(); ) {
            byte[] bytes = Base64.getDecoder().decode(block.group(2));
            text.append(new String(block.group(1).startsWith("file-") ? bytes : Gzip.unpack(bytes), UTF_8));
        }
        return text.toString();
    }

    @Test
    void aFolderBecomesOneMaskedFileAndWhatWasPassedOverIsNamed() throws IOException {
        file("results/w.ndjson", WORKERS_LOG);
        file("results/attachments/env.txt", "token=abc123xyz and more");
        file("results/notes.txt", "Call Bob");
        file("results/TEST-a.Till.xml", "<testsuite name='a.Till'><testcase classname='a.Till' name='a'/></testsuite>");
        file("results/a.Till.txt", "Tests run: 1");
        Path report = home.resolve("new folder/report.html");

        try (Launched command = Launched.jar(
                home, Map.of("RUNBOARD_MASK_VALUES", "Zurich"), "report", home + "/results", "-o", report.toString())) {
            assertThat(command.exitCode()).as(command.err()).isZero();
            assertThat(command.err())
                    .contains("Passed over", "notes.txt", "neither XML nor")
                    .doesNotContain("a.Till.txt");
            JsonNode result = Json.read(command.out().getBytes(UTF_8), JsonNode.class);
            assertThat(result.at("/counts/failed").asInt()).isOne();
            assertThat(result.get("passedOver")).hasSize(2);
        }
        assertThat(unpacked(report))
                .contains("password=••••• in •••••", "token=••••• and more")
                .doesNotContain("hunter2222", "Zurich", "abc123xyz");
    }

    @Test
    void aBadFileIsRefusedWithItsPositionAndTheOlderReportStays() throws IOException {
        Path cut = file("TEST-cut.xml", "<testsuite>\n<testcase name=\"a\">");
        Path report = file("out/report.html", "older");
        // With no option for the JVM, which then hands the work to a second one.
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> plain =
                List.of(java, "-jar", "target/runboard.jar", "report", cut.toString(), "-o", report.toString());

        try (Launched command = new Launched(home, Map.of(), plain)) {
            assertThat(command.exitCode()).isEqualTo(2);
            assertThat(command.err()).contains("TEST-cut.xml", "line 2");
            assertThat(command.out()).isEmpty();
        }
        assertThat(report).hasContent("older");
        assertThat(report.getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aResultFileIsNeverWrittenOver() throws IOException {
        String results = file("w.ndjson", WORKERS_LOG).toString();

        try (Launched command = Launched.jar(home, Map.of(), "report", results, "-o", results)) {
            assertThat(command.exitCode()).isEqualTo(2);
            assertThat(command.err()).contains("is one of the files to read");
        }
        assertThat(Path.of(results)).hasContent(WORKERS_LOG);
    }
}
