package dev.runboard.publishing;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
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
import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.wire.NotificationKind;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishAnswers;
import dev.runboard.wire.PublishOutcome;
import dev.runboard.wire.PublishRequest;
import dev.runboard.wire.ReviewRequest;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublicationsTest {
    @TempDir
    Path home;

    private final List<String> delivered = new CopyOnWriteArrayList<>();
    private final List<String> told = new CopyOnWriteArrayList<>();
    private final Semaphore leave = new Semaphore(0);
    private volatile ReportSink sink = (run, report) -> URI.create("https://reports.example/" + run.id());
    private TestConsole console;

    /** Found in META-INF/services. */
    public static final class ListedSink implements ReportSink {
        @Override
        public URI publish(RunSummary run, Path report) {
            return URI.create("listed:" + report.getFileName());
        }
    }

    @AfterEach
    void close() {
        leave.release(100);
        console.close();
    }

    private void open(RunboardBuilder builder, String... settings) {
        builder.listener(news -> {
            if (news.kind() == NotificationKind.PUBLISH_FAILED) {
                told.add(news.run().id());
            }
        });
        console = new TestConsole(
                home,
                builder,
                Stream.concat(Stream.of("access=local"), Stream.of(settings)).toArray(String[]::new));
    }

    private void openWithSink(String... settings) {
        open(
                Runboard.builder().reportSink((run, report) -> {
                    delivered.add(run.id());
                    return sink.publish(run, report);
                }),
                settings);
    }

    private void holdTheSink() {
        sink = (run, report) -> {
            leave.acquire();
            return null;
        };
    }

    private Remote begin(String id) {
        return new Remote(console, id, "fork")
                .send(new RunOpened("till", null, null, false), new LaneOpened("fork"))
                .begin();
    }

    private void ended(String id, AttemptStatus status) {
        begin(id).end(status).send(new LaneClosed(), new RunSealed());
    }

    private void passed(String... ids) {
        Stream.of(ids).forEach(id -> ended(id, AttemptStatus.PASSED));
    }

    private void review(String id, String note, int revision) {
        byte[] body = Json.write(new ReviewRequest(ReviewClass.FLAKY, note, revision, null, "Alice"));
        assertThat(console.send(PlainRequest.put("/api/runs/" + id + "/review", body))
                        .status())
                .isEqualTo(200);
    }

    private List<PublishAnswer> publish(String... ids) {
        Response response =
                console.send(PlainRequest.post("/api/publications", Json.write(new PublishRequest(List.of(ids)))));
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
        return Json.read(response.body(), PublishAnswers.class).runs();
    }

    private PublishOutcome outcomeOf(String id) {
        return publish(id).get(0).outcome();
    }

    private static ConditionFactory soon() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30));
    }

    private Publication awaitState(String id, PublicationState state) {
        return soon().until(
                        () -> console.summary(id).standing().publication(),
                        found -> found != null && found.state() == state);
    }

    private String read(Response response) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        response.download().writeTo(body);
        return body.toString(UTF_8);
    }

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
    void aSinkThatThrowsFailsTheRunWithItsMaskedMessageAndCanBeTriedAgain() {
        openWithSink();
        passed("one");
        sink = (run, report) -> {
            throw new IOException("denied for password=hunter2hunter2");
        };

        publish("one");

        assertThat(awaitState("one", PublicationState.FAILED).problem())
                .contains("IOException: denied")
                .doesNotContain("hunter2");
        soon().until(() -> told.equals(List.of("one")));
        sink = (run, report) -> null;
        assertThat(outcomeOf("one")).isEqualTo(PublishOutcome.ACCEPTED);
        assertThat(awaitState("one", PublicationState.PUBLISHED).problem()).isNull();
    }

    @Test
    void anOverdueSinkIsInterruptedAndTheNextRunGoesOn() {
        openWithSink();
        passed("slow", "next");
        holdTheSink();
        publish("slow", "next");
        soon().until(leave::hasQueuedThreads);
        sink = (run, report) -> null;

        console.clock.advance(Duration.ofMinutes(5));

        awaitState("next", PublicationState.PUBLISHED);
        assertThat(awaitState("slow", PublicationState.FAILED).problem())
                .contains("300 s", "runboard.publish.timeout-seconds");
        soon().until(() -> told.equals(List.of("slow")));
    }

    @Test
    void aSinkThatIgnoresInterruptionFailsThoseBehindItAndItsLateSuccessCounts() {
        openWithSink();
        passed("stuck", "behind");
        sink = (run, report) -> {
            leave.acquireUninterruptibly();
            return null;
        };
        publish("stuck", "behind");
        soon().until(leave::hasQueuedThreads);

        console.clock.advance(Duration.ofMinutes(5));
        awaitState("stuck", PublicationState.FAILED);
        console.clock.advance(Duration.ofSeconds(10));

        assertThat(awaitState("behind", PublicationState.FAILED).problem()).contains("has not returned from run stuck");
        assertThat(outcomeOf("stuck")).isEqualTo(PublishOutcome.REFUSED);
        leave.release(2);
        awaitState("stuck", PublicationState.PUBLISHED);
        publish("behind");
        awaitState("behind", PublicationState.PUBLISHED);
        assertThat(delivered).containsExactly("stuck", "behind");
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
    void aFilesFaultInASinkIsToldWithoutItsPath() {
        openWithSink();
        passed("one", "two");
        sink = (run, report) ->
                Files.copy(report, home.resolve("absent/report")).toUri();
        publish("one");
        String ofNio = awaitState("one", PublicationState.FAILED).problem();
        sink = (run, report) -> {
            new FileOutputStream(home.resolve("absent (too)/report").toFile()).close();
            return null;
        };
        publish("two");
        String ofIo = awaitState("two", PublicationState.FAILED).problem();

        assertThat(List.of(ofNio, ofIo)).allMatch(problem -> problem.contains("No such file or directory"));
        assertThat(ofNio + ofIo).doesNotContain(home.toString());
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
    void theThreadsOfABusySinkAndListenerEndWithTheApplication() {
        List<Thread> busy = new CopyOnWriteArrayList<>();
        open(Runboard.builder()
                .listener(news -> {
                    busy.add(Thread.currentThread());
                    leave.acquire();
                })
                .reportSink((run, report) -> {
                    busy.add(Thread.currentThread());
                    leave.acquire();
                    return null;
                }));
        passed("one");
        publish("one");
        soon().until(() -> busy.size() == 2);

        console.close();

        soon().until(() -> busy.stream().noneMatch(Thread::isAlive));
    }

    @Test
    void aSinkIsFoundAsAServiceAndTwoAreRefusedByName() throws IOException {
        Path services = Files.createDirectories(home.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve(ReportSink.class.getName()), ListedSink.class.getName());
        List<ReportSink> beans = new CopyOnWriteArrayList<>(List.of(new ListedSink(), new ListedSink()));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {home.resolve("classes").toUri().toURL()}, getClass().getClassLoader())) {
            open(Runboard.builder().classLoader(loader).reportSinks(() -> beans));
            passed("one");

            publish("one");
            assertThat(awaitState("one", PublicationState.FAILED).problem()).contains("2 report sinks", "ListedSink");
            beans.clear();
            publish("one");

            assertThat(awaitState("one", PublicationState.PUBLISHED).location()).isEqualTo("listed:till-one.html");
        }
    }

    @Test
    void aRunTooLargeForTheHeapIsRefusedBeforeItIsLoaded() {
        openWithSink();
        passed("one");
        Freezer cramped = new Freezer(null, null, new ExportRoom(), 1_000);

        assertThatThrownBy(() -> cramped.freeze(console.summary("one"))).hasMessageContainingAll("too large", "-Xmx");
    }
}
