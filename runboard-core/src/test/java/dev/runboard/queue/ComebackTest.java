package dev.runboard.queue;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.Release;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.StartRequest;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of waiting runs when the application stops, and starts again. */
class ComebackTest {
    private final Latches held = new Latches();
    private final List<String> ran = new CopyOnWriteArrayList<>();
    private final Deque<TestConsole> opened = new ArrayDeque<>();

    @TempDir
    Path home;

    @AfterEach
    void closeAll() {
        opened.forEach(TestConsole::close);
    }

    private TestConsole open(Path at, String names, String... settings) {
        RunboardBuilder builder = Runboard.builder().scenarios(held.scenario("waits"));
        for (String name : names.split(" ", -1)) {
            builder.scenarios(Scenario.of("Quick", name, s -> s.act("notes", t -> ran.add(name))));
        }
        String[] all = Stream.concat(Stream.of("access=local", "allow=*"), Stream.of(settings))
                .toArray(String[]::new);
        opened.push(new TestConsole(at, builder, all));
        return opened.element();
    }

    private TestConsole busy(String... settings) throws InterruptedException {
        TestConsole console = open(home, "a b c", settings);
        console.start("Held/waits");
        held.awaitEntered();
        return console;
    }

    private TestConsole restart(String names, String... settings) {
        opened.pop().close();
        TestConsole console = open(home, names, settings);
        console.runboard.hostReady();
        return console;
    }

    private static String post(TestConsole console, String json) {
        return console.start(Json.read(json.getBytes(UTF_8), StartRequest.class));
    }

    /** The files as a {@code kill -9} would leave them now. */
    private Path copyOfHome(Path target) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(home.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return target;
    }

    private void awaitRan(String... names) {
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(30))
                .until(() -> ran.size() >= names.length);
        assertThat(ran).containsExactly(names);
    }

    private void assertNotResumed(TestConsole console, String run, String... reason) {
        RunSummary summary = console.awaitEnd(run);
        assertThat(summary).extracting("status", "startedAt").containsExactly(RunStatus.CANCELLED, null);
        assertThat(summary.reason()).contains(reason);
    }

    @Test
    void theyComeBackInOrderWithNobodyOpeningTheConsole() throws InterruptedException {
        TestConsole before = busy();
        String active =
                before.get("/api/queue", QueueState.class).active().get(0).run();
        List<String> waiting = Stream.of("c", "a", "b", "a")
                .map(name -> before.start("Quick/" + name))
                .toList();

        TestConsole after = restart("a b c");

        awaitRan("c", "a", "b", "a");
        for (String run : waiting) {
            assertThat(after.awaitEnd(run))
                    .extracting("status", "counts.total", "lostEvents")
                    .containsExactly(RunStatus.PASSED, 1, 0L);
        }
        assertThat(after.summary(active).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(home.resolve("shop/queue")).isEmptyDirectory();
    }

    @Test
    void theyHoldTheirPlacesUntilTheHostIsReady() throws InterruptedException {
        busy().start("Quick/a");
        opened.pop().close();
        TestConsole after = open(home, "a b");
        after.start("Quick/b");

        assertThat(after.get("/api/queue", QueueState.class).waiting())
                .extracting("heldFor", "behind")
                .containsExactly(tuple("the application to be ready", 0), tuple(null, 1));

        after.runboard.hostReady();
        awaitRan("a", "b");
    }

    @Test
    void aRunThatHadStartedIsAnOrphanEvenIfItsPlaceWasLeftBehind(@TempDir Path early, @TempDir Path late)
            throws Exception {
        TestConsole before = busy();
        String first =
                before.get("/api/queue", QueueState.class).active().get(0).run();
        String second = before.start("Held/waits");
        String third = before.start("Quick/a");
        copyOfHome(early);
        before.post("/api/runs/" + first + "/cancel", "");
        await().until(() ->
                before.get("/api/runs/" + second, RunSummary.class).counts().running() == 1);
        String place = "shop/queue/" + second + ".json";
        Files.copy(early.resolve(place), copyOfHome(late).resolve(place));

        TestConsole after = open(late, "a");
        after.runboard.hostReady();

        assertThat(after.awaitEnd(third).status()).isEqualTo(RunStatus.PASSED);
        assertThat(after.summary(second).status()).isEqualTo(RunStatus.ORPHANED);
    }

    @Test
    void anInstanceThatStartsEarlyWaitsForTheFolder() throws InterruptedException {
        TestConsole old = busy();
        old.start("Quick/a");
        open(home, "a").runboard.hostReady();
        await().until(() -> Thread.getAllStackTraces().keySet().stream()
                .anyMatch(each ->
                        each.getName().startsWith("runboard-wake") && each.getState() == Thread.State.TIMED_WAITING));

        old.close();

        awaitRan("a");
    }

    @Test
    void aRequestThatComesDuringTheHandOverIsToldToTryAgainAndLosesNoRun() throws InterruptedException {
        TestConsole old = busy();
        String run = old.start("Quick/a");
        TestConsole next = open(home, "a");
        next.runboard.hostReady();

        assertThat(problem(503, next.send(PlainRequest.get("/api/runs/" + run))))
                .contains("Another instance", "Try again");
        old.close();

        assertThat(next.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void anInstanceThatStopsWhileItWaitsForTheFolderLeavesNoThread() throws InterruptedException {
        busy().start("Quick/a");
        TestConsole next = open(home, "a");
        next.runboard.hostReady();

        next.close();

        await().until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(each -> each.getName().startsWith("runboard-wake")));
    }

    @Test
    void aHostWithNothingWaitingKeepsNoThreadAndWritesNoFile() {
        Set<Thread> others = Thread.getAllStackTraces().keySet();
        open(home, "a").runboard.hostReady();

        // The one thread that it starts asks git which code this is, and ends.
        await().until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(each -> each.getName().startsWith("runboard-") && !others.contains(each)));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void eachIsResolvedAgainAndRunsOnlyWhatWasQueued() throws InterruptedException {
        TestConsole before = busy("allow=Held/*,Quick/a");
        String feature = post(before, "{\"features\":[\"Quick\"]}");

        TestConsole after = restart("new a b");

        assertThat(after.awaitEnd(feature)).extracting("status", "counts.total").containsExactly(RunStatus.PASSED, 1);
        assertThat(ran).containsExactly("a");
    }

    @Test
    void oneThatIsGoneOrNoLongerAllowedIsCancelledAndHoldsNobodyUp() throws InterruptedException {
        TestConsole before = busy();
        String gone = before.start("Quick/c");
        String forbidden = before.start("Quick/b");
        String feature = post(before, "{\"features\":[\"Quick\"]}");
        before.start("Quick/a");

        TestConsole after = restart("a b", "allow=Quick/a");

        assertNotResumed(after, gone, "Not resumed after a restart", "no scenario \"Quick/c\"");
        assertNotResumed(after, forbidden, "Quick/b", "runboard.allow");
        assertNotResumed(after, feature, "\"Quick/b\" is no longer allowed");
        awaitRan("a");
    }

    @Test
    void aNewReleaseIsRecordedAndStopsARunThatExpectedTheOld(@TempDir Path classes) throws Exception {
        Path build = classes.resolve("git.properties");
        Scenario quick = Scenario.of("Quick", "a", s -> s.act("does nothing", t -> {}));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            RunboardBuilder builder = Runboard.builder().classLoader(loader).scenarios(held.scenario("waits"), quick);
            Files.writeString(build, "git.build.version=1");
            String picky;
            String easy;
            try (TestConsole before = new TestConsole(home, builder, "access=local", "allow=*")) {
                before.start("Held/waits");
                picky = post(before, "{\"scenarios\":[\"Quick/a\"],\"version\":\"1\"}");
                easy = before.start("Quick/a");
            }
            Files.writeString(build, "git.build.version=2");
            try (TestConsole after = new TestConsole(home, builder, "access=local", "allow=*")) {
                after.runboard.hostReady();
                assertNotResumed(after, picky, "is at 2, not at \"1\"");
                assertThat(after.awaitEnd(easy).release()).isEqualTo(new Release("2", null));
            }
        }
    }

    @Test
    void oneOfAnotherEnvironmentNeverRunsHere() throws InterruptedException {
        String run = busy("environment=staging").start("Quick/a");

        assertNotResumed(restart("a", "environment=production"), run, "\"staging\"", "\"production\"");
    }

    @Test
    void staleWorkIsDropped() throws InterruptedException {
        TestConsole before = busy();
        String stale = before.start("Quick/a");
        before.clock.advance(Duration.ofMinutes(2));
        before.start("Quick/b");
        opened.pop().close();
        TestConsole after = open(home, "a b");
        after.clock.advance(Duration.ofMinutes(61));
        after.runboard.hostReady();

        assertNotResumed(after, stale, "61 min", "runboard.queue.stale-minutes is 60");
        awaitRan("b");
    }

    @Test
    void aDamagedFileCostsOnlyItsOwnRun() throws Exception {
        TestConsole before = busy();
        String damaged = before.start("Quick/a");
        before.start("Quick/b");
        Files.writeString(home.resolve("shop/queue/" + damaged + ".json"), "{\"run\":");
        Files.writeString(home.resolve("shop/queue/no such run.json"), "null");

        assertNotResumed(restart("a b"), damaged, "could not be read");
        awaitRan("b");
    }

    @Test
    void aRunThatIsTiedToAPageWaitsToHearFromIt() throws InterruptedException {
        TestConsole before = busy();
        String closed = before.start(
                StartRequest.of(List.of("Quick/a")).page("one").via("page").build());
        String open = before.start(
                StartRequest.of(List.of("Quick/b")).page("two").via("page").build());
        String kept = before.start(
                StartRequest.of(List.of("Quick/c")).page("three").via("page").build());
        before.post("/api/runs/" + kept + "/keep", "");

        TestConsole after = restart("a b c");
        await().pollInterval(Duration.ofMillis(10))
                .untilAsserted(() -> assertThat(
                                after.get("/api/queue", QueueState.class).waiting())
                        .map(QueueEntry::heldFor)
                        .containsExactly("the page that started it", "the page that started it", null));
        after.clock.advance(Duration.ofSeconds(60));
        after.post("/api/runs/" + open + "/presence", "{\"page\":\"two\",\"state\":\"hidden\"}");
        after.clock.advance(Duration.ofSeconds(11));

        assertNotResumed(after, closed, "did not report back");
        awaitRan("b", "c");
    }

    @Test
    void valuesAndVariantsComeBackButASecretNeverReachesTheDisk() throws Exception {
        Parameter<String> note = Parameter.text("note", "none");
        Parameter<String> word = Parameter.text("word", "none").asSecret();
        Scenario pays = Scenario.of(
                        "Till", "pays", s -> s.act("notes", t -> ran.add(t.variant() + " " + t.parameter(note))))
                .withVariants("cash", "card")
                .withParameters(note, word);
        RunboardBuilder builder = Runboard.builder().scenarios(held.scenario("waits"), pays);
        String[] settings = {"access=local", "allow=*", "mask.values=open-sesame,open-\\rye"};
        List<String> secret;
        try (TestConsole before = new TestConsole(home, builder, settings)) {
            before.start("Held/waits");
            secret = Stream.of(
                            "'features':['Till'],'parameters':{'word':'open-barley'}",
                            "'features':['Till'],'parameters':{'note':'say open-sesame'}",
                            "'features':['Till'],'parameters':{'note':'open-\\\\rye'}",
                            "'features':['Till'],'parameters':{'note':'password=\\'open-oats\\''}",
                            "'cases':[{'scenario':'Till/pays','parameters':{'word':'open-barley'}}]")
                    .map(fields -> post(before, ("{" + fields + "}").replace('\'', '"')))
                    .toList();
            post(before, "{\"scenarios\":[\"Till/pays\"],\"parameters\":{\"note\":\"tip\"}}");
            try (Stream<Path> files = Files.walk(home)) {
                assertThat(files.filter(Files::isRegularFile))
                        .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("open-"));
            }
        }
        opened.push(new TestConsole(home, builder, settings));
        opened.element().runboard.hostReady();

        secret.forEach(run -> assertNotResumed(opened.element(), run, "given a secret"));
        awaitRan("cash tip", "card tip");
    }

    @Test
    void aDebugRunAndOneWithBrowserScenariosEndWithTheApplication(@TempDir Path killed) throws Exception {
        Scenario clicks = Scenario.inBrowser("Page", "clicks", "browser/named.js");
        TestConsole before = TestConsole.open(home, held.scenario("waits"), clicks);
        opened.push(before);
        before.start("Held/waits");
        held.awaitEntered();
        String debug = post(before, "{\"scenarios\":[\"Held/waits\"],\"debug\":{}}");
        String browser =
                before.start(StartRequest.of(List.of("Page/clicks")).via("page").build());

        TestConsole afterKill = open(copyOfHome(killed), "a");
        before.close();
        for (TestConsole after : List.of(afterKill, open(home, "a"))) {
            assertNotResumed(after, debug, "debug run");
            assertNotResumed(after, browser, "browser scenarios");
        }
    }
}
