package dev.runboard.review;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.fixtures.LargeRun;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.masking.Masking;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Changes;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunFailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.wire.Board;
import dev.runboard.wire.ReviewConflict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReviewsTest extends OnAConsole {
    private static final String FLAKY = "{'verdict':'flaky'}";

    @Test
    void aReviewIsMaskedChangesNeitherOutcomeNorLogAndOutlastsARestart() throws IOException {
        fail("a");
        byte[] log = Files.readAllBytes(home.resolve("shop/runs/a.ndjson"));
        assertThat(console.summary("a").standing().publishable()).isFalse();

        Review review =
                accepted(review("a", "{'verdict':'testBug','note':' <b>x</b>\\r\\npassword=hunter22 ','name':'Bob'}"));

        assertThat(review)
                .isEqualTo(new Review(
                        ReviewClass.TEST_BUG,
                        "<b>x</b>\npassword=" + Masking.MASK,
                        "Bob",
                        true,
                        console.clock.millis(),
                        1));
        assertThat(home.resolve("shop/reviews/a.json"))
                .content()
                .contains("testBug")
                .doesNotContain("hunter22");
        assertThat(home.resolve("shop/runs/a.ndjson")).hasBinaryContent(log);
        restart();
        RunSummary run = console.summary("a");
        assertThat(run.status()).isEqualTo(RunStatus.FAILED);
        assertThat(run.standing())
                .isEqualTo(new Standing(review, null, true, null, true, null, RunFailureKind.ASSERTION));
        assertThat(console.get("/api/board", Board.class).runs()).containsExactly(run);
        assertThat(console.get("/api/runs/a/changes", Changes.class).summary()).isEqualTo(run);
        assertThat(TestConsole.text(console.send(PlainRequest.get("/api/runs/a/events"))))
                .doesNotContain("testBug");
    }

    @Test
    void theStoredOutlineOfALargeRunShowsItsReview() throws IOException {
        LargeRun large = new LargeRun();
        console.post("/api/runs/a/events", large.opening() + large.results(520));
        new Remote(console, "a", "other").send(new RunSealed());
        await().until(() -> Files.exists(home.resolve("shop/runs/a.outline.zip")));
        Review review = accepted(review("a", FLAKY));

        assertThat(console.get("/api/runs/a/outline", OutlineChunk.class)
                        .head()
                        .summary()
                        .standing()
                        .review())
                .isEqualTo(review);
    }

    @Test
    void whatCannotBeReviewedAndBadInputAreRefusedWithTheReason() {
        open("live");
        open("passed").pass().send(new RunSealed());
        fail("a");

        assertThat(problem(409, review("live", FLAKY))).contains("is live");
        assertThat(problem(409, review("passed", FLAKY))).contains("passed");
        problem(404, review("none", FLAKY));
        assertThat(problem(400, review("a", "{'note':'x'}"))).contains("verdict");
        assertThat(problem(400, review("a", "{'verdict':'fine'}"))).contains("productBug");
        assertThat(problem(400, review("a", "{'verdict':'flaky','notes':'x'}"))).contains("notes");
        assertThat(problem(400, review("a", "{'verdict':'flaky','revision':-1}")))
                .contains("-1");
        assertThat(problem(400, review("a", "{'verdict':'flaky','name':'a\\nb'}")))
                .contains("one line");
        assertThat(problem(400, review("a", "{'verdict':'flaky','note':'" + "x".repeat(2001) + "'}")))
                .contains("2001", "2000");
        assertThat(reviews("a")).isEmpty();
        assertThat(accepted(review("a", "{'verdict':'flaky','note':'half \\ud800 🎉'}")))
                .isEqualTo(reviews("a").get(0));
    }

    @Test
    void ofThoseWhoReviewAtOnceOneIsStoredAndTheOthersAreShownIt() {
        fail("a");
        List<Response> answers = IntStream.range(0, 8)
                .mapToObj(each -> CompletableFuture.supplyAsync(
                        () -> review("a", "{'verdict':'flaky','note':'" + each + "'}"),
                        work -> new Thread(work).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        Review first = reviews("a").get(0);
        assertThat(answers.stream().filter(answer -> answer.status() == 409))
                .hasSize(7)
                .allMatch(stale ->
                        Json.read(stale.body(), ReviewConflict.class).review().equals(first));
        Review second = accepted(review("a", "{'verdict':'environment','revision':1}"));
        assertThat(reviews("a")).containsExactly(first, second);
        assertThat(second.revision()).isEqualTo(2);
    }

    @Test
    void aReviewLapsesWhenItsRunComesBackToLife() {
        Remote build = open("a").pass();
        console.clock.advance(Duration.ofMinutes(1));
        RunSummary orphan = console.awaitEnd("a");
        assertThat(orphan.standing().failureKind()).isEqualTo(RunFailureKind.INFRASTRUCTURE);
        Review review = accepted(review("a", "{'verdict':'environment'}"));

        console.clock.advance(Duration.ofSeconds(1));
        build.begin();
        assertThat(console.summary("a").standing())
                .extracting(Standing::review, Standing::lapsed, Standing::reviewable)
                .containsExactly(null, review, false);
        build.send(
                new AttemptFinished(2, AttemptStatus.FAILED, Failure.of(FailureKind.STUCK, "Stuck"), null, false),
                new RunSealed());
        restart();
        assertThat(console.summary("a").standing())
                .extracting(Standing::review, Standing::lapsed, Standing::publishable, Standing::failureKind)
                .containsExactly(null, review, false, RunFailureKind.TIMEOUT);
        assertThat(problem(409, review("a", "{'verdict':'flaky','revision':1,'endedAt':" + orphan.endedAt() + "}")))
                .contains("ended again");
        assertThat(accepted(review("a", "{'verdict':'flaky','revision':1}")).revision())
                .isEqualTo(2);
    }

    @Test
    void aDamagedFileIsReportedLeftAloneAndKeepsItsRunAsAReviewDoes() throws IOException {
        List<String> ids = List.of("reviewed", "damaged", "plain");
        ids.forEach(this::fail);
        accepted(review("reviewed", FLAKY));
        Path file = Files.writeString(home.resolve("shop/reviews/damaged.json"), "{\"version\":1,\"reviews\":[{}]}");
        restart();
        ids.forEach(id -> console.post("/api/runs/" + id + "/eject", ""));

        assertThat(console.get("/api/board", Board.class).notices())
                .singleElement()
                .asString()
                .contains("damaged.json");
        assertThat(problem(503, review("damaged", FLAKY))).contains("is damaged", "move it away");
        console.clock.advance(Duration.ofDays(15));
        await().until(() -> !Files.exists(home.resolve("shop/runs/plain.ejected")));
        assertThat(console.summary("reviewed").ejected()).isTrue();
        assertThat(home.resolve("shop/runs/reviewed.ndjson")).exists();
        assertThat(file).content().contains("[{}]");

        Files.delete(file);
        accepted(review("damaged", FLAKY));
        assertThat(console.get("/api/board", Board.class).notices()).isEmpty();
    }

    @Test
    void aReviewThatCannotBeStoredIsRefusedAndNotShown() throws IOException {
        fail("a");
        Files.createFile(home.resolve("shop/reviews"));

        assertThat(problem(503, review("a", FLAKY)))
                .contains("was not stored", "Free some space")
                .doesNotContain(home.toString());
        assertThat(console.summary("a").standing().review()).isNull();
    }
}
