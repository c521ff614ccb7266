package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.Attachment;
import dev.runboard.model.Entity;
import dev.runboard.model.LogLine;
import dev.runboard.model.RunImage;
import dev.runboard.model.RunImages;
import dev.runboard.model.RunStatus;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.BrowserEvent;
import dev.runboard.wire.BrowserFile;
import dev.runboard.wire.BrowserOrders;
import dev.runboard.wire.JudgeAnswer;
import dev.runboard.wire.JudgeRequest;
import dev.runboard.wire.StartedRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What steps attach and have judged, from the scenario to the routes that give it out. */
class StepEvidenceTest {
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    @TempDir
    Path home;

    @AutoClose
    private TestConsole console;

    private final List<String> judged = new CopyOnWriteArrayList<>();
    private String run;

    private void open(Scenario... scenarios) {
        Judge recording = (rubric, text) -> {
            judged.add(text);
            return new Judge.Ruling(false, "Too curt.", "stern-1");
        };
        console = new TestConsole(
                home,
                Runboard.builder().scenarios(scenarios).judge(recording),
                "access=local",
                "allow=*",
                "mask.values=from-settings");
    }

    private RunStatus runStep(Action body) {
        open(Scenario.of("A", "a", s -> s.act("step", body)));
        run = console.start("A/a");
        return console.awaitEnd(run).status();
    }

    private <T> List<T> detail(Class<T> type) {
        return console.firstDetail(run).entities().stream()
                .sorted(Comparator.comparingLong(Entity::id))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private Response get(String below) {
        return console.send(PlainRequest.get("/api/runs/" + run + "/" + below));
    }

    private List<String> texts() {
        return detail(Attachment.class).stream()
                .map(file -> TestConsole.text(get("attachments/" + file.file())))
                .toList();
    }

    private List<String> warnings() {
        assertThat(detail(LogLine.class)).allMatch(line -> line.step() != null);
        return detail(LogLine.class).stream().map(LogLine::text).toList();
    }

    @Test
    void textBytesAndFilesAreKeptWithTheRunsSecretsMasked() throws IOException {
        Path file = Files.writeString(home.resolve("page.html"), "<b>tr0ub4dor</b>");
        runStep(t -> {
            t.secret("tr0ub4dor");
            // It stands in the name of every stored file.
            t.secret("step-");
            t.attach("text", "text/plain", "tr0ub4dor and from-settings");
            t.attach("latin", "text/csv; charset=ISO-8859-1", "é tr0ub4dor".getBytes(ISO_8859_1));
            t.attach("undeclared", "text/csv", "é tr0ub4dor".getBytes(ISO_8859_1));
            t.attach("../page", "text/html", file);
        });

        assertThat(texts()).containsExactly("••••• and •••••", "é •••••", "\uFFFD •••••", "<b>•••••</b>");
        assertThat(get("attachments/" + detail(Attachment.class).get(3).file()).headers())
                .containsEntry("Content-Type", "text/plain;charset=UTF-8");
    }

    @Test
    void whatCannotBeKeptIsSaidOnItsStepWhichPasses() {
        RunStatus status = runStep(t -> {
            t.attach("video", "video/webm", new byte[(10 << 20) + 1]);
            t.attach("dump", "text/plain", "word ".repeat(400_001));
            t.attach("gone", "image/png", home.resolve("gone.png"));
            t.attach("typo", "png", PNG);
            t.attach("nothing", "image/png", (byte[]) null);
        });

        assertThat(status).isEqualTo(RunStatus.PASSED);
        assertThat(warnings())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"video\" was not kept", "10,485,761 bytes", "10 MB"),
                        line -> assertThat(line).contains("\"dump\" was cut"),
                        line -> assertThat(line).contains("there is no file", "gone.png"),
                        line -> assertThat(line).contains("\"png\" is no media type"),
                        line -> assertThat(line).contains("null"));
        assertThat(texts()).singleElement().matches(text -> text.endsWith("word … (the rest is left out)"));
    }

    @Test
    void aRunTakesNoFilePastItsTotal() {
        byte[] large = Arrays.copyOf(PNG, 10 << 20);
        RunStatus status = runStep(t -> IntStream.range(0, 26).forEach(i -> t.attach("shot " + i, "image/png", large)));

        assertThat(status).isEqualTo(RunStatus.PASSED);
        assertThat(detail(Attachment.class)).hasSize(25);
        assertThat(warnings()).singleElement().asString().contains("\"shot 25\" was not kept", "256 MB");
    }

    @Test
    void aFolderThatCannotBeWrittenFailsNoStep() {
        var known = new CompletableFuture<String>();
        open(Scenario.of(
                "A",
                "a",
                s -> s.act("step", t -> {
                    Files.createFile(home.resolve("shop/runs/" + known.get() + ".attachments"));
                    t.attach("shot", "image/png", PNG);
                })));
        run = console.start("A/a");
        known.complete(run);

        assertThat(console.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED);
        assertThat(warnings()).singleElement().asString().contains("cannot be stored");
    }

    @Test
    void aRunsImagesAreListedAcrossItsTestsAndAttempts() {
        open(
                Scenario.of(
                                "A",
                                "a",
                                s -> s.then("second time lucky", t -> {
                                    t.attach("shot", "image/png", PNG);
                                    t.attach("notes", "text/plain", "no image");
                                    t.check("attempt", 2, t.attempt());
                                }))
                        .withRetries(1),
                Scenario.of("A", "b", s -> s.act("clicks", t -> t.attach("photo", "IMAGE/JPEG", PNG))));
        run = console.start("A/a", "A/b");
        console.awaitEnd(run);

        assertThat(console.get("/api/runs/" + run + "/images", RunImages.class).images())
                .extracting(
                        RunImage::testName,
                        RunImage::attempt,
                        RunImage::stepTitle,
                        RunImage::stepStatus,
                        RunImage::name)
                .containsExactly(
                        tuple("a", 1, "Then second time lucky", StepStatus.FAILED, "shot"),
                        tuple("a", 2, "Then second time lucky", StepStatus.PASSED, "shot"),
                        tuple("b", null, "When clicks", StepStatus.PASSED, "photo"));
    }

    @Test
    void theJudgeSeesNoSecretAndItsWordsReachTheExports() throws IOException {
        runStep(t -> t.judge("is warm", "Use " + t.secret("tr0ub4dor") + " or from-settings"));

        assertThat(judged).containsExactly("Use ••••• or •••••");
        assertThat(TestConsole.text(get("events"))).doesNotContain("tr0ub4dor");
        for (String route : List.of("export?format=junit", "export?format=ctrf", "failure?test=A/a")) {
            assertThat(bodyOf(get(route))).as(route).contains("is warm", "Use ••••• or", "Too curt.", "stern-1");
        }
    }

    private static String bodyOf(Response response) throws IOException {
        if (response.download() == null) {
            return TestConsole.text(response);
        }
        var out = new ByteArrayOutputStream();
        response.download().writeTo(out);
        return out.toString(UTF_8);
    }

    @Test
    void onlyThePageThatHoldsTheTurnAttachesAndAsksTheJudge() {
        open(Scenario.inBrowser("A", "a", "browser/named.js"));
        StartedRun started = Json.read(
                console.post("/api/runs", "{\"scenarios\":[\"A/a\"],\"via\":\"page\"}")
                        .body(),
                StartedRun.class);
        run = started.id();
        String ticket = started.browser().ticket();
        long turn = await().until(
                        () -> Json.read(
                                post("", Map.of("ticket", ticket, "page", "p")).body(), BrowserOrders.class),
                        orders -> orders.turn() != null)
                .turn()
                .id();
        var declared = new BrowserEvent(0, new StepDeclared(1, 1, null, StepKind.STEP, null, "step", null));
        post(
                "",
                Map.of(
                        "ticket",
                        ticket,
                        "page",
                        "p",
                        "turn",
                        turn,
                        "events",
                        List.of(declared),
                        "secrets",
                        List.of("tr0ub4dor")));
        String base64 = Base64.getEncoder().encodeToString("tr0ub4dor!".getBytes(UTF_8));

        problem(403, post("/attachments", new BrowserFile("other", "p", turn, 1, "a", "text/plain", 10, base64)));
        problem(409, post("/attachments", new BrowserFile(ticket, "q", turn, 1, "a", "text/plain", 10, base64)));
        problem(400, post("/attachments", new BrowserFile(ticket, "p", turn, 1, "a", "text/plain", 10, "%")));
        problem(403, post("/judge", new JudgeRequest("other", "p", turn, "r", "t", null)));
        problem(409, post("/judge", new JudgeRequest(ticket, "p", turn + 1, "r", "t", null)));
        post("/attachments", new BrowserFile(ticket, "p", turn, 1, "a", "text/plain", 10, base64));
        Response answer = post("/judge", new JudgeRequest(ticket, "p", turn, "r", "say tr0ub4dor", null));

        assertThat(texts()).containsExactly("•••••!");
        assertThat(judged).containsExactly("say •••••");
        assertThat(Json.read(answer.body(), JudgeAnswer.class).failure().message())
                .endsWith("Too curt.");
    }

    private Response post(String below, Object body) {
        return console.send(PlainRequest.post("/api/runs/" + run + "/browser" + below, Json.write(body)));
    }
}
