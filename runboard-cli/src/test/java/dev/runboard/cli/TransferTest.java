package dev.runboard.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.TestEvent;
import dev.runboard.model.Counts;
import dev.runboard.model.RunSummary;
import dev.runboard.triage.FailureReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransferTest extends OnABoard {
    private static final String RESULTS = """
            <testsuite name="cart"><testcase classname="Cart" name="adds"/>
            <testcase classname="Cart" name="drops"><failure message="still there"/></testcase></testsuite>""";

    private Path write(String name, String content) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(requireNonNull(file.getParent()));
        return Files.writeString(file, content);
    }

    @Test
    void filesAndFoldersBecomeOneRunAndWhatIsNoResultIsListed() throws IOException {
        write("reports/TEST-cart.xml", RESULTS);
        Path notes = write("reports/deep/notes.txt", "private");

        Invocation done =
                board.command("import", home.resolve("reports"), write("more.xml", RESULTS), "--suite", "nightly");

        assertThat(done.json(RunSummary.class).counts()).isEqualTo(new Counts(4, 2, 0, 2, 0, 0, 0));
        assertThat(done.json(JsonNode.class).at("/passedOver/0/name").asText()).isEqualTo(notes.toString());
        assertThat(board.runs()).map(RunSummary::suite).containsExactly("nightly");
        assertThat(board.command("import", home.resolve("reports"), "--text").out(0))
                .contains("1 failed, 1 passed", "notes.txt: it is neither");
    }

    @Test
    void aListenersFolderKeepsItsAttachments() throws IOException {
        Published log = new Published("cart", null)
                .test("shoots", "blank")
                .add(new TestEvent.Attached(1, null, "page", "text/plain", 5, "p-1.txt"))
                .sealed();
        write("results/run-1/p.ndjson", log.ndjson());
        write("results/run-1/attachments/p-1.txt", "hello");

        for (String path : List.of("results", "results/run-1/p.ndjson")) {
            assertThat(board.command("import", home.resolve(path)).out(0)).contains("\"passedOver\":[]");
            String attached = board.command("failing-spec")
                    .json(FailureReport.class)
                    .attachments()
                    .get(0)
                    .path();
            assertThat(board.call(attached.substring("api/".length()), null)).isEqualTo("hello");
        }
    }

    @Test
    void aBadFileIsNamedWithItsPositionAndLeavesNoRun() throws IOException {
        Path good = write("reports/a.xml", RESULTS);
        Path cut = write("reports/b.xml", RESULTS.substring(0, 90));

        assertThat(board.command("import", cut).trouble()).contains("b.xml, line 2", "ends too early");
        assertThat(board.command("import", home.resolve("reports")).trouble()).contains(cut + ", line 2");
        assertThat(board.command("import", good, write("notes.txt", "hello")).trouble())
                .contains("notes.txt, line 1");
        assertThat(board.command("import", write("empty.xml", "")).trouble()).contains("empty.xml", "it is empty");
        assertThat(board.command("import", home.resolve("none")).trouble()).contains("no such file");
        assertThat(board.command("import", good, "--token", "wrong").trouble()).contains("not this application's");
        assertThat(board.runs()).isEmpty();
    }

    @Test
    void anExportTakesItsFormatFromTheFileAndImportsWithTheSameCounts() throws IOException {
        Counts counts = board.command("import", write("cart.xml", RESULTS))
                .json(RunSummary.class)
                .counts();
        assertThat(board.command("export-run").out(0)).contains("\"reportFormat\"");

        for (List<String> format :
                List.of(List.of("a.xml", "<?xml"), List.of("a.ndjson", "{\"format\""), List.of("a.json", "{"))) {
            Path file = home.resolve("out").resolve(format.get(0));
            assertThat(board.command("export-run", "-o", file)
                            .json(JsonNode.class)
                            .get("file")
                            .asText())
                    .isEqualTo(file.toString());
            assertThat(file).content().startsWith(format.get(1));
            assertThat(board.command("import", file).json(RunSummary.class).counts())
                    .isEqualTo(counts);
        }
        assertThat(board.command("export-run", "-f", "pdf").trouble()).contains("There is no format \"pdf\"");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anExportThatBreaksOffLeavesTheOlderFileAlone(boolean lengthIsKnown) throws IOException {
        Path file = write("out/run.xml", "older");
        board.front = (request, response) -> {
            response.setHeader("Content-Disposition", "attachment; filename=\"run.xml\"");
            response.setContentLength(lengthIsKnown ? 1000 : -1);
            response.getWriter().print("<testsuite>");
            response.flushBuffer();
            response.sendError(-1);
            return true;
        };

        assertThat(board.command("export-run", "one", "-o", file).trouble()).contains("broke off");
        assertThat(file).hasContent("older");
        assertThat(home.resolve("out").toFile().list()).containsExactly("run.xml");
    }
}
