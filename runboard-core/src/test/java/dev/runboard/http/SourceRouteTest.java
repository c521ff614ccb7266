package dev.runboard.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.SourceKept;
import dev.runboard.fixtures.Application;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.SourceFile;
import dev.runboard.recording.Recording;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.EventPage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This file is the source that its scenarios point to, so each secret in it is spelt out once. */
class SourceRouteTest {
    private static final String FILE = "dev/runboard/http/SourceRouteTest.java";
    private static final String NEVER_USED = "unused-4711";

    @TempDir
    Path home;

    @Test
    void aLiveRunHasADraftAndNeverHoldsALiteralThatBecomesSecret() {
        var held = new CountDownLatch(1);
        var begun = new CountDownLatch(1);
        Map<Integer, String> roundabout = new ConcurrentHashMap<>();
        roundabout.put(1, "later-0815");
        Scenario runs = Scenario.of(
                "Shop",
                "Runs",
                s -> s.act("waits for the reader", t -> {
                    begun.countDown();
                    held.await();
                    t.secret(roundabout.get(1));
                }));
        Scenario idle = Scenario.of("Shop", "Idle", s -> s.act("never runs", t -> t.secret(NEVER_USED)));
        try (var console = TestConsole.open(home, runs, idle)) {
            String run = console.start(runs.id());
            await().until(() -> begun.getCount() == 0);
            SourceFile draft = console.get("/api/runs/" + run + "/source?file=" + FILE, SourceFile.class);
            held.countDown();
            console.awaitEnd(run);
            SourceFile whole = console.get("/api/runs/" + run + "/source?file=" + FILE, SourceFile.class);

            assertThat(draft.draft()).isTrue();
            assertThat(draft.lines()).anyMatch(line -> line.contains("waits for the reader"));
            assertThat(draft.lines()).hasSameSizeAs(whole.lines()).noneMatch(line -> line.contains(FILE));
            assertThat(whole.lines()).anyMatch(line -> line.contains(FILE));
            assertThat(console.get("/api/runs/" + run + "/events", EventPage.class)
                            .toString())
                    .doesNotContain(roundabout.get(1), NEVER_USED);
            assertThat(console.get("/api/runs/" + run + "/recording", Recording.class)
                            .sources())
                    .containsExactly(whole);
        }
    }

    @Test
    void manyScenariosShareOneFileAndNoOtherIsServed() {
        Scenario[] many = IntStream.range(0, 20)
                .mapToObj(number -> Scenario.of("Shop", "Sale " + number, s -> s.act("sells", t -> {})))
                .toArray(Scenario[]::new);
        try (var console = TestConsole.open(home, many)) {
            String run = console.start(Stream.of(many).map(Scenario::id).toArray(String[]::new));
            console.awaitEnd(run);
            assertThat(console.get("/api/runs/" + run + "/events", EventPage.class)
                            .events())
                    .map(Envelope::event)
                    .filteredOn(SourceKept.class::isInstance)
                    .map(event -> ((SourceKept) event).source().draft())
                    .containsExactly(true, false);
            for (String other : List.of("dev/runboard/http/SourceRoute.java", "../../../pom.xml")) {
                assertThat(TestConsole.problem(
                                404, console.send(PlainRequest.get("/api/runs/" + run + "/source?file=" + other))))
                        .contains("no such file");
            }
        }
    }

    @Test
    void aFileThatAStepOnlyFailsInIsNotKept() {
        Scenario fails =
                Scenario.of("Shop", "Fails", s -> s.act("asks the application", t -> Application.openOn("Sunday")));
        try (var console = TestConsole.open(home, fails)) {
            String run = console.start(fails.id());
            console.awaitEnd(run);
            assertThat(console.get("/api/runs/" + run + "/events", EventPage.class)
                            .toString())
                    .contains("throw new IllegalStateException")
                    .doesNotContain("package dev.runboard." + "fixtures;");
        }
    }

    @Test
    void anAddressThatIsNotPlainHttpIsRefusedWithoutBeingRepeated() {
        for (String url :
                List.of("https://bob:word@git.example/shop", "ftp://git.example/shop", "https://git.example/{sha}")) {
            try (var console = new TestConsole(home, Runboard.builder(), "repository.url=" + url)) {
                assertThat(console.runboard.settings().faults().toString())
                        .contains("repository.url")
                        .doesNotContain("git.example");
            }
        }
    }
}
