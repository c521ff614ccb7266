package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.IMG;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.SLIDER;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.json.Json;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.Embedded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Results go in by the board's page, and out as one file that Chromium opens from the disk. */
class ReportIT {
    private static final String MARKUP = "</script><!--<script>window.ran = true</script>";
    private static final String PIXEL =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

    @TempDir
    static Path home;

    private static Embedded host;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @TempDir
    Path folder;

    private final List<String> requests = new ArrayList<>();

    @BeforeAll
    static void start() throws Exception {
        Scenario adds = Scenario.of("Basics", "Adds up", s -> {
            s.then("it is 4", t -> t.check("sum", 4, 2 + 2));
            s.then("it is 5", t -> t.check("sum", 5, 2 + 2));
        });
        host = Embedded.start(
                "jetty", home, adds, (classes, context) -> context.setInitParameter("runboard.access", "local"));
    }

    @AfterAll
    static void stop() throws Exception {
        host.close();
    }

    private Path downloadReport(Page run) {
        Chromium.press(run, "Export");
        Download download = run.waitForDownload(the(run, LINK, "HTML report")::click);
        Path file = folder.resolve(download.suggestedFilename());
        download.saveAs(file);
        run.close();
        return file;
    }

    private Page open(Path report) {
        Page page = chromium.profile().newPage();
        page.onRequest(request -> requests.add(request.url()));
        page.navigate(report.toUri().toString());
        return page;
    }

    /** As the system does it: Chromium gets paths, and reads the folders among them itself. */
    private void drop(Page page, Path... paths) {
        CDPSession browser = chromium.profile().newCDPSession(page);
        List<String> files = Stream.of(paths).map(Path::toString).toList();
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            Map<String, Object> data = Map.of("items", List.of(), "files", files, "dragOperationsMask", 1);
            byte[] event = Json.write(Map.of("type", type, "x", 700, "y", 20, "data", data));
            JsonObject parameters =
                    JsonParser.parseString(new String(event, UTF_8)).getAsJsonObject();
            browser.send("Input.dispatchDragEvent", parameters);
        }
    }

    @Test
    void aScenariosReportKeepsItsPlaceInTheHashAndReplaysWithNoRequest() throws IOException {
        ApiClient api = new ApiClient(host.mount());
        String run = api.start("Basics/Adds up");
        api.awaitEnd(run);
        Path report = downloadReport(chromium.open(host.mount() + "/runs/" + run));

        Page page = open(report);
        assertThat(the(page, REGION, "Failure")).containsText("expected 5, got 4");
        assertThat(the(page, BUTTON, "Run again")).isHidden();
        selectStep(page, "it is 4");
        assertThat(page).hasURL(Pattern.compile("#\\?test=\\d+&step=\\d+"));
        page.reload();
        assertThat(the(page, HEADING, "it is 4")).isVisible();

        the(page, LINK, "Replay").click();
        Locator scrubber = the(page, SLIDER, "Position");
        scrubber.press("End");
        assertThat(the(page, REGION, "Failure")).containsText("expected 5, got 4");
        scrubber.press("Home");
        assertThat(the(page, STATUS, "Run status")).hasText("queued");
        page.goBack();
        assertThat(scrubber).isHidden();
        assertThat(the(page, HEADING, "it is 4")).isVisible();
        assertThat(requests).containsOnly(report.toUri().toString());

        String whole = Files.readString(report);
        Path cut = Files.writeString(folder.resolve("cut.html"), whole.substring(0, whole.indexOf("id=\"index\"")));
        assertThat(open(cut).getByText("This report is cut short")).isVisible();
    }

    @Test
    void aDroppedFolderBecomesOneRunWhoseReportShowsMarkupAsText() throws IOException {
        Path results = Files.createDirectories(folder.resolve("nightly/unit"));
        Files.writeString(results.resolve("notes.txt"), "Call Bob");
        Files.writeString(
                results.resolve("many.xml"),
                IntStream.range(0, 600)
                        .mapToObj("<testcase name=\"sum%d\"><system-out>printed %<d</system-out></testcase>"::formatted)
                        .collect(Collectors.joining("", "<testsuite name=\"Sums\">", "</testsuite>")));
        Files.writeString(results.resolve("odd.json"), """
                {"results": {"tool": {"name": "odd"}, "tests": [{"name": "%s", "status": "failed", "duration": 1,
                  "message": "%<s half \\ud83d a pair", "screenshot": "%s"}]}}""".formatted(MARKUP, PIXEL));
        Page board = chromium.open(host.mount() + "/runs");
        assertThat(the(board, BUTTON, "Import results")).isVisible();

        drop(board, results.getParent());
        assertThat(the(board, LIST, "Files passed over"))
                .hasText("nightly/unit/notes.txt: it is neither XML nor a JSON object");
        board.getByRole(STATUS).getByRole(LINK).click();
        Path report = downloadReport(board);

        Page page = open(report);
        assertThat(the(page, REGION, "Failure")).containsText(MARKUP + " half");
        assertThat(the(page, IMG, "Attached picture")).hasJSProperty("naturalWidth", 1);
        page.keyboard().press("/");
        page.keyboard().insertText("sum599");
        assertThat(page.getByText("printed 599")).isVisible();
        assertThat(page.evaluate("window.ran")).isNull();
        assertThat(requests)
                .filteredOn(url -> !url.startsWith("blob:"))
                .containsOnly(report.toUri().toString());
    }

    @Test
    void aFileThatIsChosenByKeyboardIsRefusedInFullOrElseOpened() throws IOException {
        Page board = chromium.open(host.mount() + "/runs");
        Runnable choose = () -> the(board, BUTTON, "Import results").press("Enter");
        Path file = Files.writeString(folder.resolve("cart.xml"), "<testsuite name=\"Cart\">\n<testcase name=\"a\"/>");

        board.waitForFileChooser(choose).setFiles(file);
        assertThat(board.getByRole(ALERT)).containsText(Pattern.compile("cart\\.xml.*line 2"));

        Files.writeString(file, Files.readString(file) + "</testsuite>");
        board.waitForFileChooser(choose).setFiles(file);
        assertThat(the(board, STATUS, "Run status")).hasText("passed");
    }
}
