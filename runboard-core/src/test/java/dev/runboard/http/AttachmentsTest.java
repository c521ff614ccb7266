package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.fixtures.TestConsole.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttachmentsTest {
    private static final String FILES = "/api/runs/r/attachments/";

    @AutoClose
    private final TestConsole console;

    AttachmentsTest(@TempDir Path home) {
        console = TestConsole.open(home);
        new Remote(console, "r", "p").send(new RunOpened("ledger", null, null, false));
    }

    private Response roundTrip(String file, byte[] content) {
        assertThat(console.send(PlainRequest.put(FILES + file, content)).status())
                .isEqualTo(204);
        return console.send(PlainRequest.get(FILES + file));
    }

    @Test
    void aPictureComesBackWholeAndIsNeverReplaced() {
        byte[] png = {(byte) 0x89, 'P', 'N', 'G', 0, -1};
        assertThat(roundTrip("a.png", png).headers()).containsEntry("Content-Type", "image/png");
        assertThat(roundTrip("a.png", new byte[] {1}).body()).isEqualTo(png);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.html", "a.svg", "a.js", "html"})
    void whatCouldRunIsOnlyDownloaded(String file) {
        assertThat(roundTrip(file, "<script>1</script>".getBytes(UTF_8)).headers())
                .containsEntry("Content-Type", "application/octet-stream")
                .containsEntry("Content-Disposition", "attachment");
    }

    @Test
    void aZipExportCarriesThemThroughAnImportAndNdjsonSaysThatItDoesNot() throws IOException {
        byte[] png = {(byte) 0x89, 'P', 'N', 'G', 0, -1};
        roundTrip("a.png", png);
        new Remote(console, "r", "q")
                .plan()
                .send(new Attached(1, null, "shot", "image/png", png.length, "a.png"), new RunEvent.RunSealed());

        assertThat(fileAfterImportOf("zip").body()).isEqualTo(png);
        assertThat(problem(404, fileAfterImportOf("ndjson"))).contains("export it as a zip");
    }

    private Response fileAfterImportOf(String format) throws IOException {
        ByteArrayOutputStream export = new ByteArrayOutputStream();
        console.send(PlainRequest.get("/api/runs/r/export?format=" + format))
                .download()
                .writeTo(export);
        Response imported = console.send(PlainRequest.post("/api/imports", export.toByteArray()));
        String id = Json.read(imported.body(), JsonNode.class).get("id").asText();
        return console.send(PlainRequest.get("/api/runs/" + id + "/attachments/a.png"));
    }

    @Test
    void textIsMasked() {
        assertThat(text(roundTrip("a.log", "sign in\npassword=hunter2-long\ndone".getBytes(UTF_8))))
                .isEqualTo("sign in\npassword=•••••\ndone");
    }

    @Test
    void badNamesAndSizesAreRefused() {
        problem(400, console.send(PlainRequest.put(FILES + "../r.ndjson", new byte[1])));
        problem(404, console.send(PlainRequest.get(FILES + "../r.ndjson")));
        problem(404, console.send(PlainRequest.put("/api/runs/other/attachments/a.png", new byte[1])));
        assertThat(problem(413, console.send(PlainRequest.put(FILES + "a.png", new byte[(16 << 20) + 1]))))
                .contains("16 MB");
    }
}
