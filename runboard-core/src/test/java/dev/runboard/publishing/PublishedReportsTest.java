package dev.runboard.publishing;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.Runboard;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.formats.exports.ExportRoom;
import dev.runboard.http.Response;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.PublicationState;
import dev.runboard.model.Review;
import dev.runboard.wire.PublishOutcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PublishedReportsTest extends WithASink {
    @Test
    void byDefaultAViewerReadsTheFrozenReportFromTheFolderInASandbox() throws IOException {
        open(Runboard.builder());
        assertThat(read(console.send(PlainRequest.get("/api/gallery/index.html"))))
                .contains("No report is here yet");
        ended("one", AttemptStatus.FAILED);
        review("one", "As first thought", 0);
        publish("one");
        String location = awaitState("one", PublicationState.PUBLISHED).location();
        review("one", "On second thoughts", 1);

        assertThat(outcomeOf("one")).isEqualTo(PublishOutcome.PUBLISHED);
        Response report = console.send(PlainRequest.get("/" + location));
        assertThat(report.headers().get("Content-Security-Policy"))
                .contains("default-src 'none'", "sandbox allow-scripts")
                .doesNotContain("allow-same-origin");
        Matcher block = Pattern.compile("id=\"review\">([^<]*)").matcher(read(report));
        assertThat(block.find()).isTrue();
        assertThat(Json.read(Gzip.unpack(Base64.getDecoder().decode(block.group(1))), Review.class)
                        .note())
                .isEqualTo("As first thought");
        Response gallery = console.send(PlainRequest.get("/api/gallery/index.html"));
        assertThat(gallery.headers().get("Content-Security-Policy"))
                .contains("sandbox")
                .doesNotContain("allow-scripts");
        assertThat(read(gallery))
                .contains("As first thought")
                .isEqualTo(Files.readString(home.resolve("shop/published/index.html")));
        problem(404, console.send(PlainRequest.get("/api/gallery/../publish-token")));
    }

    @Test
    void aBrowserThatComesToTheGalleryWithoutItsCookieGetsTheEmptyPage() {
        open(Runboard.builder(), "access=token");

        Response turnedAway = console.send(
                PlainRequest.get("/api/gallery/index.html").with("Accept", "text/html,application/xhtml+xml"));

        assertThat(turnedAway.status()).isEqualTo(401);
        assertThat(TestConsole.text(turnedAway)).isEqualTo("<script src=\"./../../assets/page-1.js\"></script>");
    }

    @Test
    void aFolderThatCannotBeWrittenFailsTheRunUntilItCan() throws IOException {
        Path inTheWay = Files.writeString(home.resolve("www"), "a file");
        open(Runboard.builder(), "publish.folder=" + inTheWay.resolve("reports"));
        passed("one");

        publish("one");

        assertThat(awaitState("one", PublicationState.FAILED).problem())
                .contains("runboard.publish.folder", "A file is in the way")
                .doesNotContain(home.toString());
        Files.delete(inTheWay);
        publish("one");
        awaitState("one", PublicationState.PUBLISHED);
        assertThat(inTheWay.resolve("reports/index.html")).exists();
    }

    @Test
    void aReportDoesNotSayWhereItsCheckoutLies() {
        List<String> blocks = new CopyOnWriteArrayList<>();
        openWithSink();
        sink = (run, report) -> {
            Matcher block = Pattern.compile("id=\"[\\w-]+\">(H4sI[^<]*)").matcher(Files.readString(report));
            while (block.find()) {
                blocks.add(new String(Gzip.unpack(Base64.getDecoder().decode(block.group(1))), UTF_8));
            }
            return null;
        };
        Checkout worktree = new Checkout("/home/alice/till", "/home/alice/till-fees", "fee-once", "1a2b3c4");
        new Remote(console, "one", "fork")
                .send(new RunOpened("till", null, null, false, worktree, null, false, false))
                .begin()
                .end(AttemptStatus.PASSED)
                .send(new RunSealed());

        publish("one");

        awaitState("one", PublicationState.PUBLISHED);
        assertThat(String.join("", blocks)).contains("fee-once", "1a2b3c4").doesNotContain("alice");
    }

    @Test
    void aNoteThatIsNoProperTextIsPublishedAndOutlastsARestart() throws IOException {
        open(Runboard.builder());
        ended("one", AttemptStatus.FAILED);
        String review = "{\"verdict\":\"flaky\",\"note\":\"a \\ud83d \\u0000 --></script> z\"}";
        console.send(PlainRequest.put("/api/runs/one/review", review.getBytes(UTF_8)));
        publish("one");
        awaitState("one", PublicationState.PUBLISHED);

        console.close();
        open(Runboard.builder());

        assertThat(console.summary("one").standing().review().note())
                .startsWith("a ")
                .endsWith("--></script> z");
        assertThat(read(console.send(PlainRequest.get("/api/gallery/index.html"))))
                .contains("--&gt;&lt;/script&gt; z");
    }

    @Test
    void aRunTooLargeForTheHeapIsRefusedBeforeItIsLoaded() {
        openWithSink();
        passed("one");
        Freezer cramped = new Freezer(null, null, new ExportRoom(), 1_000);

        assertThatThrownBy(() -> cramped.freeze(console.summary("one"))).hasMessageContainingAll("too large", "-Xmx");
    }
}
