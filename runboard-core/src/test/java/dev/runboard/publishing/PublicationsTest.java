package dev.runboard.publishing;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.PublicationState;
import dev.runboard.model.Standing;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishOutcome;
import dev.runboard.wire.PublishRequest;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicationsTest extends WithASink {
    @Test
    void aSelectionIsAnsweredRunByRunAsEachSummarySays() {
        openWithSink();
        passed("good");
        ended("unread", AttemptStatus.FAILED);
        ended("reviewed", AttemptStatus.FAILED);
        review("reviewed", "", 0);
        begin("live");

        List<PublishAnswer> answers = publish("../gone", "unread", "good", "live", "reviewed");

        assertThat(answers.get(0).reason()).contains("There is no run \"../gone\"");
        assertThat(answers.subList(1, 5)).allSatisfy(answer -> {
            Standing standing = console.summary(answer.run()).standing();
            assertThat(answer.outcome())
                    .isEqualTo(standing.publishable() ? PublishOutcome.ACCEPTED : PublishOutcome.REFUSED);
            assertThat(answer.reason()).isEqualTo(standing.whyNot());
        });
        assertThat(awaitState("reviewed", PublicationState.PUBLISHED).location())
                .isEqualTo("https://reports.example/reviewed");
        assertThat(delivered).containsExactly("good", "reviewed");
        assertThat(home.resolve("shop/outbox")).doesNotExist();
        assertThat(home.resolve("shop/published")).doesNotExist();
    }

    @Test
    void aSelectionIsBoundedAndNeedsTheRightToManage() {
        openWithSink("tokens=view+run+publish:most");
        byte[] tooMany = Json.write(new PublishRequest(Collections.nCopies(501, "a")));

        assertThat(problem(400, console.send(PlainRequest.post("/api/publications", tooMany))))
                .contains("501", "500");
        for (String body : List.of("{}", "{\"runs\":[]}", "{\"runs\":[null]}", "{\"runs\":[\"a\"],\"all\":true}")) {
            problem(400, console.post("/api/publications", body));
        }
        PlainRequest withToken =
                PlainRequest.post("/api/publications", "{\"runs\":[\"a\"]}").with("Runboard-Token", "most");
        assertThat(problem(403, console.send(withToken))).contains("manage");
    }

    @Test
    void ofManyRequestsAtOnceOneReachesTheSinkAndNoneAfterARestart() {
        openWithSink();
        passed("one");
        holdTheSink();
        ExecutorService people = Executors.newFixedThreadPool(6);

        List<CompletableFuture<PublishOutcome>> asked = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> outcomeOf("one"), people))
                .limit(6)
                .toList();

        assertThat(asked.stream().map(CompletableFuture::join))
                .containsOnlyOnce(PublishOutcome.ACCEPTED)
                .containsOnly(PublishOutcome.ACCEPTED, PublishOutcome.PENDING);
        people.shutdown();
        leave.release();
        awaitState("one", PublicationState.PUBLISHED);
        console.close();
        openWithSink();
        assertThat(outcomeOf("one")).isEqualTo(PublishOutcome.PUBLISHED);
        assertThat(delivered).containsExactly("one");
    }

    @Test
    void whatWasPendingAtARestartHasFailedAndIsToldOf() {
        openWithSink();
        passed("underway", "waiting");
        holdTheSink();
        publish("underway", "waiting");
        soon().until(leave::hasQueuedThreads);

        console.close();
        openWithSink();

        assertThat(awaitState("underway", PublicationState.FAILED).problem()).contains("The application stopped");
        soon().untilAsserted(() -> assertThat(told).containsExactlyInAnyOrder("underway", "waiting"));
        assertThat(delivered).containsExactly("underway");
    }

    @Test
    void ageSparesARunWhileItIsPublishedAndAfter() {
        openWithSink("retention.days=1", "publish.timeout-seconds=86400");
        passed("done", "underway", "waiting", "plain");
        Stream.of("done", "underway", "waiting", "plain").forEach(id -> console.post("/api/runs/" + id + "/eject", ""));
        publish("done");
        awaitState("done", PublicationState.PUBLISHED);
        console.clock.advance(Duration.ofHours(12));
        holdTheSink();
        publish("underway", "waiting");
        soon().until(leave::hasQueuedThreads);

        console.clock.advance(Duration.ofHours(13));

        soon().until(() -> !Files.exists(home.resolve("shop/runs/plain.ndjson")));
        leave.release(2);
        awaitState("waiting", PublicationState.PUBLISHED);
        assertThat(publish("done", "underway")).allMatch(answer -> answer.outcome() == PublishOutcome.PUBLISHED);
    }

    @Test
    void aRunThatComesBackToLifeIsNotTakenForPublished() {
        openWithSink();
        List<Remote> forks = List.of(begin("underway"), begin("waiting"));
        console.clock.advance(Duration.ofMinutes(1));
        for (String id : List.of("underway", "waiting")) {
            console.awaitEnd(id);
            review(id, "", 0);
        }
        holdTheSink();
        publish("underway", "waiting");
        soon().until(leave::hasQueuedThreads);

        forks.forEach(fork -> fork.end(AttemptStatus.PASSED).send(new LaneClosed(), new RunSealed()));
        leave.release(2);

        soon().until(() -> told.equals(List.of("waiting")));
        assertThat(delivered).containsExactly("underway");
        assertThat(console.summary("underway").standing().publication()).isNull();
        assertThat(outcomeOf("underway")).isEqualTo(PublishOutcome.ACCEPTED);
        awaitState("underway", PublicationState.PUBLISHED);
    }
}
