package dev.runboard.system.contract;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.announce.Announcements;
import dev.runboard.http.api.Route;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.mount.ConsoleBuilder;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.Host;
import dev.runboard.wire.BoardNews;
import dev.runboard.wire.EventPage;
import dev.runboard.wire.Ping;
import dev.runboard.wire.Problem;
import dev.runboard.wire.RunList;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every host must do, seen over real HTTP. A subclass starts one host, which all of its tests share. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class HostContract {
    private static final String FOREIGN = "Zoë € 東京 🚀";

    @RegisterExtension
    protected final Chromium chromium = new Chromium();

    protected Host host;
    protected String token;
    protected ApiClient stranger;
    protected ApiClient api;
    private Path home;

    /** Starts the host under default access, with this folder as {@code runboard.home}. */
    protected abstract Host start(Path home) throws Exception;

    /** The catalog id of a scenario that is allowed and passes. */
    protected abstract String passingScenario();

    @BeforeAll
    protected void startHost(@TempDir Path home) throws Exception {
        this.home = home;
        host = start(home);
        try (Stream<Path> files = Files.find(home, 2, (file, attributes) -> file.endsWith("token"))) {
            token = Files.readString(files.findFirst().orElseThrow()).strip();
        }
        stranger = new ApiClient(host.mount());
        api = stranger.withToken(token);
    }

    @AfterAll
    protected void stopHost() {
        if (host != null) {
            host.close();
        }
    }

    @Test
    void onceViewedItAnnouncesAnAddressWhereItsTokenPublishesAndCannotRead() {
        api.get("/api/session");

        assertThat(Announcements.all(home)).singleElement().satisfies(board -> {
            assertThat(board.url()).isEqualTo(host.mount().replace("127.0.0.1", "localhost"));
            ApiClient publisher = new ApiClient(board.url()).withToken(board.token());
            publisher.publish(
                    "found", 1, List.of("{\"type\":\"runOpened\",\"suite\":\"found\"}", "{\"type\":\"runSealed\"}"));
            problem(403, publisher.get("/api/runs/found"));
        });
    }

    @Test
    void pingIsOpenToAll() {
        assertThat(stranger.get("/api/ping", Ping.class).product()).isEqualTo("runboard");
    }

    @Test
    void everyRouteTurnsAStrangerAwayAndReachesItsHandlerWithTheToken() {
        List<Route> routes = new ConsoleBuilder()
                .configuration(Map.of("runboard.enabled", "false")::get)
                .build()
                .site()
                .routes();
        String run = api.awaitEnd(api.start(passingScenario())).id();

        assertThat(routes).isNotEmpty().allSatisfy(route -> {
            String path = "/api/" + route.template().replace("{id}", run);
            problem(401, stranger.send(route.method(), path, ""));
            problem(401, stranger.withToken("wrong").send(route.method(), path, ""));
            problem(403, api.with("Origin", "https://elsewhere.example").send(route.method(), path, ""));

            HttpResponse<Stream<String>> admitted =
                    api.send(route.method(), path, "", HttpResponse.BodyHandlers.ofLines());
            admitted.body().close();
            assertThat(admitted.statusCode()).as(path).isLessThan(500).isNotIn(401, 405);
            assertThat(header(admitted, "Cache-Control")).as(path).contains("no-store");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/"})
    void theMountLeadsToTheBoardByARelativeAddress(String path) {
        HttpResponse<String> answer = stranger.get(path);

        assertThat(answer.statusCode()).isEqualTo(303);
        assertThat(URI.create(header(answer, "Location")).getPath()).doesNotStartWith("/");
        assertThat(answer.uri().resolve(header(answer, "Location"))).hasToString(host.mount() + "/runs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/runs", "/scenarios/", "/event-model?slice=Open", "/runs/r1/tests/7?step=9"})
    void aDeepLinkGivesThePageWhoseAssetsAllLoad(String path) {
        HttpResponse<String> page = api.get(path);

        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(header(page, "Content-Type")).startsWith("text/html");
        assertThat(header(page, "Content-Security-Policy")).contains("default-src 'self'");
        assertThat(assetsOf(page))
                .isNotEmpty()
                .allSatisfy(asset -> assertThat(asset.get("").statusCode()).isEqualTo(200));
    }

    @Test
    void anAssetIsCompressedOnceAndOnlyOnRequest() throws IOException {
        ApiClient asset = assetsOf(api.get("/runs")).get(0);

        HttpResponse<byte[]> plain = asset.send("GET", "", "", HttpResponse.BodyHandlers.ofByteArray());
        HttpResponse<InputStream> packed =
                asset.with("Accept-Encoding", "gzip").send("GET", "", "", HttpResponse.BodyHandlers.ofInputStream());

        assertThat(plain.headers().allValues("Content-Encoding")).isEmpty();
        assertThat(packed.headers().allValues("Content-Encoding")).containsExactly("gzip");
        assertThat(header(packed, "Cache-Control")).contains("immutable");
        try (InputStream unpacked = new GZIPInputStream(packed.body())) {
            assertThat(unpacked).hasBinaryContent(plain.body());
        }
    }

    @Test
    void anImportedRunIsExportedInPieces() {
        String test = "<testcase name=\"" + FOREIGN + "\"/>";
        HttpResponse<String> imported = api.with("Content-Type", "application/xml")
                .send("POST", "/api/imports", "<testsuite>" + test.repeat(1000) + "</testsuite>");
        assertThat(imported.statusCode()).as(imported.body()).isEqualTo(201);
        String path = "/api/" + header(imported, "Location") + "/export?format=junit";

        HttpResponse<String> export = api.get(path);

        assertThat(export.headers().allValues("Content-Length")).isEmpty();
        assertThat(header(export, "Content-Disposition")).endsWith(".junit.xml\"");
        assertThat(export.body().lines().filter(line -> line.contains(FOREIGN))).hasSize(1000);
        assertThat(export.body()).endsWith("</testsuite>\n");
        assertThat(api.send("HEAD", path, "").statusCode()).isEqualTo(200);
    }

    @Test
    void headGivesTheHeadersOfGet() {
        HttpResponse<String> head = api.send("HEAD", "/api/ping", "");

        assertThat(head.statusCode()).isEqualTo(200);
        assertThat(header(head, "Content-Length"))
                .isEqualTo("" + api.get("/api/ping").body().length());
    }

    @Test
    void thePastedTokenGivesACookieThatGetsIn() {
        problem(401, stranger.send("POST", "/sign-in", "{\"token\":\"wrong\"}"));
        String cookie = header(stranger.send("POST", "/sign-in", "{\"token\":\"" + token + "\"}"), "Set-Cookie");

        assertThat(cookie)
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Strict")
                .doesNotContain(token, "Path=");
        ApiClient browser = stranger.with("Cookie", "theme=dark; " + cookie.split(";", 2)[0]);
        assertThat(browser.get("/api/board").statusCode()).isEqualTo(200);
    }

    @Test
    void aStartedRunPassesHasChangesAndEventsAndStaysPassedWhenCancelledLate() {
        String run = api.awaitEnd(api.start(passingScenario())).id();

        Changes snapshot = api.get("/api/runs/" + run + "/changes", Changes.class);
        assertThat(snapshot.entities()).isNotEmpty();
        assertThat(api.get("/api/runs/" + run + "/changes?after=" + snapshot.cursor(), Changes.class)
                        .entities())
                .isEmpty();
        assertThat(api.get("/api/runs/" + run + "/events?after=1", EventPage.class)
                        .events()
                        .get(0)
                        .seq())
                .isEqualTo(2);
        assertThat(api.send("POST", "/api/runs/" + run + "/cancel", "").statusCode())
                .isEqualTo(202);
        assertThat(api.summary(run).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void badInputGetsAProblemThatNamesIt() {
        assertThat(problem(400, api.send("POST", "/api/runs", "{\"scenarios\":")))
                .contains("JSON");
        assertThat(problem(400, api.send("POST", "/api/runs", "{}"))).contains("scenarios");
        assertThat(problem(400, api.get("/api/runs?limit=many"))).contains("limit", "many");
        assertThat(problem(404, api.send("POST", "/api/runs", "{\"scenarios\":[\"" + FOREIGN + "\"]}")))
                .contains(FOREIGN);
        assertThat(problem(404, api.get("/api/runs/unheard-of"))).contains("unheard-of");
        assertThat(problem(404, api.get("/api/nothing"))).contains("api/nothing");
        assertThat(problem(405, api.send("DELETE", "/api/board", ""))).contains("GET");
        problem(404, api.get("/assets/missing.js"));
    }

    @Test
    void aLargeBatchArrivesWholeAndAnOversizedRequestIsRefused() {
        String padded = "{\"type\":\"runOpened\",\"suite\":\"large\"" + " ".repeat(3 << 20) + "}";

        api.publish("large", 1, Collections.nCopies(4, padded));

        assertThat(api.summary("large").suite()).isEqualTo("large");
        problem(413, api.send("POST", "/api/runs", " ".repeat((1 << 20) + 1)));
    }

    @Test
    void textOutsideAsciiSurvivesBodiesAndQueries() {
        publish("foreign", 1, "{\"type\":\"runOpened\",\"suite\":\"" + FOREIGN + " 50%/a;b\"}");

        assertThat(api.get("/api/runs?q=" + URLEncoder.encode("東京 🚀 50%/a;b", UTF_8), RunList.class)
                        .runs())
                .extracting(RunSummary::suite)
                .containsExactly(FOREIGN + " 50%/a;b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "text/plain"})
    void aJsonBodyIsReadWhateverTypeCurlGaveIt(String type) {
        HttpResponse<String> answer = api.with("Content-Type", type)
                .send("POST", "/api/runs", "{\"scenarios\":[\"" + passingScenario() + "\"]}");

        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(202);
    }

    @Test
    void anotherOriginIsRefusedWithNoCorsHeadersAndItsOwnIsNot() {
        ApiClient elsewhere = api.with("Origin", "https://elsewhere.example");
        ApiClient own = api.with("Origin", "http://" + URI.create(host.mount()).getAuthority());

        for (HttpResponse<String> answer : List.of(
                elsewhere.get("/api/board"),
                elsewhere.with("Access-Control-Request-Method", "POST").send("OPTIONS", "/api/runs", ""),
                api.with("Sec-Fetch-Site", "same-site").send("POST", "/api/runs", "{}"))) {
            assertThat(answer.statusCode()).isEqualTo(403);
            assertThat(answer.headers().map().keySet())
                    .noneMatch(name -> name.toLowerCase(Locale.ROOT).startsWith("access-control-"));
        }
        problem(400, own.send("POST", "/api/runs", "{}"));
    }

    @Test
    void theStreamPushesEachChangeAsItHappens() {
        publish("streamed", 1, "{\"type\":\"runOpened\",\"suite\":\"streamed\"}");

        HttpResponse<Stream<String>> stream = api.with("Accept-Encoding", "gzip").stream("run=streamed");
        try (Stream<String> lines = stream.body()) {
            assertThat(header(stream, "Content-Type")).startsWith("text/event-stream");
            Iterator<String> arriving = lines.iterator();
            ApiClient.awaitLine(arriving, "event: changes");
            publish(
                    "streamed",
                    2,
                    "{\"type\":\"testDeclared\",\"test\":1,\"identity\":\"a\",\"name\":\"late " + FOREIGN + "\"}");
            ApiClient.awaitLine(arriving, "late Zoë € 東京");
        }
    }

    @Test
    void aHeldPollEndsWithItsNews() {
        publish("polled", 1, "{\"type\":\"runOpened\",\"suite\":\"polled\"}");
        BoardNews first = api.get("/api/news?run=polled", BoardNews.class);
        assertThat(first.holds()).isTrue();

        publish("polled", 2, "{\"type\":\"testDeclared\",\"test\":1,\"identity\":\"a\",\"name\":\"late\"}");
        long cursor = first.changes().get(0).cursor();
        BoardNews next =
                api.get("/api/news?run=polled&after=" + cursor + "&board=" + first.boardTag(), BoardNews.class);
        assertThat(next.changes().get(0).summary().counts().total()).isEqualTo(1);
    }

    @Test
    void nothingIsServedOutsideTheMount() {
        String root = host.mount().substring(0, host.mount().lastIndexOf('/'));
        ApiClient outside = new ApiClient(root).withToken(token);

        assertThat(api.get("-too/api/ping").statusCode()).isGreaterThanOrEqualTo(400);
        assertThat(api.get("/assets/../../dev/runboard/console/index.html").statusCode())
                .isGreaterThanOrEqualTo(400);
        for (String path : List.of("/api/ping", "/dev/runboard/console/index.html", "/index.html", "/runs")) {
            assertThat(outside.get(path).body())
                    .as(path)
                    .isNotIn(api.get("/runs").body(), api.get("/api/ping").body());
        }
    }

    @Test
    void aPersonSignsInRunsAScenarioAndReloadsItsPage() {
        Page page = chromium.open(host.mount() + "/scenarios");
        page.getByLabel("Token").fill(token);
        press(page, "Sign in");

        press(page, "Run " + passingScenario().substring(passingScenario().indexOf('/') + 1));

        assertThat(the(page, STATUS, "Run status")).hasText("passed");
        page.reload();
        assertThat(the(page, STATUS, "Run status")).hasText("passed");
        assertThat(the(page, STATUS, "Connection")).hasText("live");
    }

    private void publish(String run, int number, String event) {
        api.publish(run, number, List.of(event));
    }

    private static List<ApiClient> assetsOf(HttpResponse<String> page) {
        return Pattern.compile("(?:src|href)=\"([^\"]+)\"")
                .matcher(page.body())
                .results()
                .map(link -> new ApiClient(page.uri().resolve(link.group(1)).toString()))
                .toList();
    }

    private static String header(HttpResponse<?> response, String name) {
        return String.join(", ", response.headers().allValues(name));
    }

    /** Returns the detail. */
    private static String problem(int status, HttpResponse<String> answer) {
        assertThat(answer.statusCode()).as("%s %s", answer, answer.body()).isEqualTo(status);
        assertThat(header(answer, "Content-Type")).as("%s", answer).startsWith("application/problem+json");
        return Json.read(answer.body().getBytes(UTF_8), Problem.class).detail();
    }
}
