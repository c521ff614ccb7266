package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Changes;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.wire.Board;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.RunList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartingRunsTest {
    @TempDir
    Path home;

    @AutoClose
    private TestConsole console;

    private final AtomicInteger executed = new AtomicInteger();

    private Scenario counted(String feature, String name) {
        return Scenario.of(feature, name, s -> s.act("counts", t -> executed.incrementAndGet()));
    }

    private void open(String allow, Scenario... scenarios) {
        console = new TestConsole(home, Runboard.builder().scenarios(scenarios), "access=local", "allow=" + allow);
    }

    private void assertNothingRan() {
        assertThat(console.get("/api/runs", RunList.class).total()).isZero();
        assertThat(executed).hasValue(0);
    }

    @Test
    void theCatalogShowsEverythingAndRunsNothing() {
        open("Cart/*", counted("Cart", "Adds"), counted("Pay", "Refunds, twice"));

        assertThat(console.get("/api/catalog", CatalogListing.class).entries())
                .extracting(
                        CatalogEntry::id,
                        CatalogEntry::allowed,
                        CatalogEntry::allowSetting,
                        entry -> entry.steps().get(0).name())
                .containsExactly(
                        tuple("Cart/Adds", true, null, "counts"),
                        tuple("Pay/Refunds, twice", false, "runboard.allow=Cart/*,Pay/Refunds* twice", "counts"));
        assertNothingRan();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"plain", "a, b", "50% (or more) [x] ^$", "back\\slash ${x}", "Überweisung", "ends in a space "})
    void theSettingThatAnEntryShowsDoesAllowIt(String name) throws IOException {
        open("", counted("F", name));
        Properties pasted = new Properties();
        pasted.load(new ByteArrayInputStream(console.get("/api/catalog", CatalogListing.class)
                .entries()
                .get(0)
                .allowSetting()
                .getBytes(UTF_8)));
        console.close();
        Scenario scenario = counted("F", name);
        open(pasted.getProperty("runboard.allow"), scenario);

        assertThat(console.awaitEnd(console.start(scenario.id())).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void oneBadIdRefusesTheWholeRequest() {
        open(
                "Cart/*",
                counted("Cart", "Adds"),
                counted("Pay", "Refunds"),
                counted("Cart", "Twin"),
                counted("Cart", "Twin"));

        assertThat(problem(404, console.post("/api/runs", "{\"scenarios\":[\"Cart/Adds\",\"java.lang.Runtime\"]}")))
                .contains("java.lang.Runtime");
        assertThat(problem(403, console.post("/api/runs", "{\"scenarios\":[\"Cart/Adds\",\"Pay/Refunds\"]}")))
                .contains("runboard.allow=Cart/*,Pay/Refunds");
        assertThat(problem(409, console.post("/api/runs", "{\"scenarios\":[\"Cart/Adds\",\"Cart/Twin\"]}")))
                .contains("Duplicate catalog id \"Cart/Twin\"", "StartingRunsTest.java:");
        assertNothingRan();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                              | not exactly one JSON object
            null                            | null
            []                              | not exactly one JSON object
            {"scenarios":["A/a"]            | end-of-input
            {"scenarios":["A/a"]} {}        | not exactly one JSON object
            {scenarios:[]}                  | at byte
            {}                              | "scenarios" is missing
            {"scenarios":[]}                | empty
            {"scenarios":[null]}            | holds a null
            {"scenarios":"A/a"}             | wrong type at "scenarios"
            {"scenarios":[{}]}              | wrong type at "scenarios.0"
            """)
    void aMalformedBodyIsExplained(String body, String cause) {
        open("*", counted("A", "a"));

        assertThat(problem(400, console.post("/api/runs", body)))
                .contains(cause)
                .doesNotContain("dev.runboard", "jackson");
        assertNothingRan();
    }

    @Test
    void otherBadRequestsAreExplained() {
        open("*", counted("A", "a"));
        String run = console.start("A/a");

        assertThat(problem(413, console.post("/api/runs", " ".repeat(2_000_000))))
                .contains("1 MB");
        assertThat(problem(400, console.send(PlainRequest.get("/api/runs/" + run + "/changes?after=x"))))
                .contains("\"after\"");
        assertThat(problem(400, console.send(PlainRequest.get("/api/runs?q=100%"))))
                .contains("%25");
        assertThat(problem(404, console.send(PlainRequest.get("/api/runs/" + run + "/changes?test=999"))))
                .contains("no test 999");
        assertThat(problem(404, console.post("/api/runs/../cancel", ""))).contains("no run");
        assertThat(problem(405, console.send(PlainRequest.get("/api/runs/" + run + "/cancel"))))
                .contains("POST");
    }

    @Test
    void aScenarioOrProviderThatThrowsCostsOnlyItself() {
        ScenarioProvider broken = () -> {
            throw new NoClassDefFoundError("com/acme/Gone");
        };
        Scenario throwing = Scenario.of(
                "A",
                "throws",
                s -> s.act("dies", t -> {
                    throw new StackOverflowError();
                }));
        console = new TestConsole(
                home,
                Runboard.builder().providers(() -> List.of(broken)).scenarios(throwing, counted("A", "fine")),
                "access=local",
                "allow=*");

        assertThat(console.get("/api/catalog", CatalogListing.class).problems())
                .singleElement()
                .asString()
                .contains("com/acme/Gone");
        assertThat(console.awaitEnd(console.start("A/throws", "A/fine")))
                .extracting("status", "counts", "origin.label")
                .containsExactly(RunStatus.FAILED, new Counts(2, 1, 0, 1, 0, 0, 0), "Run all");
    }

    @Test
    void aProviderOrDeclarationThatBlocksIsNamedAndHoldsUpNothingElse() throws InterruptedException {
        CountDownLatch listed = new CountDownLatch(1);
        CountDownLatch interrupted = new CountDownLatch(1);
        Scenario blocking = Scenario.of("A", "blocks", s -> {
            try {
                new CountDownLatch(1).await();
            } finally {
                interrupted.countDown();
            }
        });
        ScenarioProvider slow = () -> {
            await().forever().until(() -> listed.getCount() == 0);
            return List.of(counted("A", "fine"), blocking);
        };
        console = new TestConsole(home, Runboard.builder().providers(() -> List.of(slow)), "access=local", "allow=*");

        assertThat(problem(503, console.send(PlainRequest.get("/api/catalog"))))
                .contains("StartingRunsTest has not returned");
        assertThat(console.get("/api/board", Board.class).total()).isZero();
        listed.countDown();
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(console.get("/api/catalog", CatalogListing.class)
                                .entries()
                                .get(1)
                                .problem())
                        .contains("has not returned"));
        assertThat(console.awaitEnd(console.start("A/fine")).status()).isEqualTo(RunStatus.PASSED);
        console.close();

        assertThat(interrupted.await(30, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void aPreviewThatFailedIsTriedAgain() {
        open("*", Scenario.of("A", "a", s -> s.act("step " + 1 / executed.getAndIncrement(), t -> {})));

        assertThat(console.get("/api/catalog", CatalogListing.class)
                        .entries()
                        .get(0)
                        .problem())
                .contains("by zero");
        assertThat(console.get("/api/catalog", CatalogListing.class)
                        .entries()
                        .get(0)
                        .problem())
                .isNull();
    }

    @Test
    void runsAreListedNewestFirstSearchedAndPaged() {
        open("*", counted("A", "first"), counted("A", "second"));
        String first = console.awaitEnd(console.start("A/first")).id();
        console.clock.advance(Duration.ofSeconds(1));
        String second = console.awaitEnd(console.start("A/second")).id();

        assertThat(console.get("/api/board", Board.class).runs())
                .extracting(RunSummary::id)
                .containsExactly(second, first);
        assertThat(console.get("/api/runs?offset=1&limit=1", RunList.class))
                .isEqualTo(new RunList(2, List.of(console.summary(first))));
        assertThat(console.get("/api/runs?q=SECOND+passed", RunList.class).runs())
                .extracting(RunSummary::id)
                .containsExactly(second);
    }

    @Test
    void aSecretReachesNoFileAndNoAnswer() throws IOException {
        record Login(String user, String password) {}
        open(
                "*",
                Scenario.of("A", "refuses password: empty", s -> {
                            var login = s.given("a login", t -> new Login("ann", "planted-0001"));
                            s.then("it is refused", t -> {
                                t.log("using " + t.secret("planted-0002"));
                                throw new IllegalStateException(login.get() + " and planted-0002");
                            });
                        })
                        .withVariants("guest"));

        String run =
                console.awaitEnd(console.start("A/refuses password: empty")).id();

        assertThat(console.firstDetail(run).toString())
                .contains("ann", "Login[", "t.secret(")
                .doesNotContain("planted-");
        assertThat(console.get("/api/runs/" + run + "/changes", Changes.class).toString())
                .contains("identity=A/refuses password: empty", "variant=guest")
                .doesNotContain("planted-");
        try (Stream<Path> files = Files.list(home.resolve("shop/runs"))) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContainPattern("planted-\\d"));
        }
    }
}
