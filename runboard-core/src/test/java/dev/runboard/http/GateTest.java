package dev.runboard.http;

import static dev.runboard.fixtures.PlainRequest.get;
import static dev.runboard.fixtures.PlainRequest.post;
import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.host.Right;
import dev.runboard.http.api.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateTest {
    @TempDir
    Path home;

    private TestConsole console;

    private void open(String... settings) {
        console = new TestConsole(home, Runboard.builder(), settings);
    }

    @AfterEach
    void close() {
        console.close();
    }

    private String token() throws IOException {
        return Files.readString(home.resolve("shop/token")).strip();
    }

    private static PlainRequest to(Route route) {
        return new PlainRequest(route.method(), "/api/" + route.template().replace("{id}", "x"));
    }

    private int status(Request request) {
        return console.send(request).status();
    }

    @Test
    void byDefaultEveryRouteIsClosedEvenToLoopback() throws IOException {
        open();

        for (Route route : console.runboard.site().routes()) {
            assertThat(problem(401, console.send(to(route)))).contains("shop/token");
            problem(401, console.send(to(route).with("Runboard-Token", "guess")));
            assertThat(status(to(route).with("Runboard-Token", token())))
                    .as(route.template())
                    .isNotIn(401, 403, 500);
        }
        problem(401, console.send(get("/api/no-such-route")));
        assertThat(status(get("/runs"))).isEqualTo(401);
        assertThat(TestConsole.text(console.send(get("/api/ping")))).isEqualTo("{\"product\":\"runboard\",\"wire\":1}");
    }

    @Test
    void aConfiguredTokenHasItsOwnRightsOnly() {
        open("roles=QA", "tokens=view:t-view,run:t-run,publish:t-publish");

        for (Route route : console.runboard.site().routes()) {
            for (String right : List.of("view", "run", "publish")) {
                assertThat(status(to(route).with("Runboard-Token", "t-" + right)) == 403)
                        .as(right + " at " + route.template())
                        .isEqualTo(!route.right().toString().equals(right));
            }
            assertThat(route.right() != Right.VIEW || route.method().equals("GET"))
                    .as("viewing changes nothing")
                    .isTrue();
        }
    }

    @Test
    void theTokenIsOwnerOnlyNeverLoggedAndOutlastsARestart() throws IOException {
        open();
        console.runboard.announce("http://localhost:8080");
        String token = token();
        assertThat(String.join("\n", console.log))
                .contains("http://localhost:8080/test-runs/sign-in?code=")
                .doesNotContain(token);
        console.close();
        open();

        assertThat(token()).isEqualTo(token).hasSize(64);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("shop/token"))))
                .isEqualTo("rw-------");
    }

    @Test
    void theLoggedLinkWorksOnceAndGivesACookieThatIsNotTheToken() throws IOException {
        open();
        console.runboard.announce("");
        String link = lastLink();

        String cookie = console.send(get(link)).headers().get("Set-Cookie");

        assertThat(cookie).contains("HttpOnly", "SameSite=Strict").doesNotContain(token());
        assertThat(status(get("/api/board").with("Cookie", "a=b; " + cookie.split(";", 2)[0])))
                .isEqualTo(200);
        assertThat(status(get("/api/board").with("Runboard-Token", cookie.split("[=;]", 3)[1])))
                .isEqualTo(401);
        assertThat(console.send(get(link)).headers()).doesNotContainKey("Set-Cookie");
    }

    @Test
    void aLinkExpiresAndTheNextVisitorGetsOneFreshOneLogged() {
        open();
        console.runboard.announce("");
        String stale = lastLink();
        console.clock.advance(Duration.ofMinutes(11));

        assertThat(status(get(stale))).isEqualTo(401);
        assertThat(status(get("/runs"))).isEqualTo(401);

        assertThat(console.log).hasSize(2);
        assertThat(status(get(lastLink()))).isEqualTo(303);
    }

    private String lastLink() {
        return console.log.get(console.log.size() - 1).replaceFirst(".*/test-runs", "");
    }

    @Test
    void aPastedTokenGivesACookieThatExpiresAndCannotBeExtended() {
        open("token=from-the-settings");
        problem(401, console.post("/sign-in", "{\"token\":\"guess\"}"));
        String cookie = console.post("/sign-in", "{\"token\":\" from-the-settings\\n\"}")
                .headers()
                .get("Set-Cookie")
                .split(";", 2)[0];
        assertThat(status(get("/api/board").with("Cookie", cookie))).isEqualTo(200);

        console.clock.advance(Duration.ofDays(8));

        assertThat(status(get("/api/board").with("Cookie", cookie))).isEqualTo(401);
        assertThat(status(get("/api/board").with("Cookie", cookie.replace("=1", "=2"))))
                .isEqualTo(401);
    }

    @Test
    void localAccessNeedsALoopbackPeerALocalHostAndNoProxy() {
        open("access=local");

        assertThat(status(get("/api/board"))).isEqualTo(200);
        assertThat(status(get("/api/board").from("0:0:0:0:0:0:0:1").with("Host", "[::1]:8080")))
                .isEqualTo(200);
        assertThat(problem(403, console.send(get("/api/board").from("192.0.2.7"))))
                .contains("another machine");
        assertThat(problem(403, console.send(get("/api/board").with("Host", "localhost.example.org"))))
                .contains("Host");
        assertThat(problem(403, console.send(get("/api/board").with("x-forwarded-for", "192.0.2.7"))))
                .contains("proxy");
    }

    @Test
    void hostRolesGiveSeparateRights() {
        open("roles.view=QA,DEV", "roles.run=DEV");

        problem(401, console.send(get("/api/board")));
        problem(403, console.send(get("/api/board").as("ann", "SALES")));
        assertThat(status(get("/api/board").as("ann", "QA"))).isEqualTo(200);
        assertThat(problem(403, console.send(post("/api/runs", "{}").as("ann", "QA"))))
                .contains("runboard.roles.run");
        assertThat(status(post("/api/runs", "{}").as("bob", "DEV"))).isEqualTo(400);
    }

    @Test
    void theHostsSignInIsNotAskedAboutWhatHoldsNoData() {
        open("roles=QA");

        assertThat(Stream.of("/api/ping", "/runboard.js", "/assets/page-1.js", "", "/runs", "/api/board")
                        .filter(path -> console.runboard.site().asksHost(get(path))))
                .containsExactly("", "/runs", "/api/board");
    }

    @Test
    void anAuthorizerThatThrowsDenies() {
        console = new TestConsole(
                home,
                Runboard.builder()
                        .authorizer((caller, right) -> caller.header("Team").equals("qa")));

        assertThat(status(get("/api/board").as("ann").with("Team", "qa"))).isEqualTo(200);
        problem(403, console.send(get("/api/board").as("ann")));
    }

    @Test
    void anotherOriginCanNeitherChangeNorReadButCanLink() {
        open("access=local");

        problem(403, console.send(post("/api/runs", "{}").with("Origin", "http://localhost:9999")));
        problem(403, console.send(post("/api/runs", "{}").with("Origin", "null")));
        problem(403, console.send(post("/sign-in", "{}").with("Sec-Fetch-Site", "same-site")));
        problem(
                403,
                console.send(
                        get("/api/board").with("Origin", "http://example.org").with("Sec-Fetch-Site", "cross-site")));
        problem(
                403,
                console.send(post("/api/runs", "{}").with("Runboard-Page", "1").with("Sec-Fetch-Site", "cross-site")));
        assertThat(status(post("/api/runs", "{}")
                        .with("Origin", "http://proxy.example")
                        .with("Runboard-Page", "1")))
                .isEqualTo(400);
        assertThat(status(post("/api/runs", "{}").with("Origin", "http://localhost:8080")))
                .isEqualTo(400);
        assertThat(status(post("/api/runs", "{}")
                        .with("Origin", "https://proxy.example")
                        .with("Sec-Fetch-Site", "same-origin")))
                .isEqualTo(400);
        assertThat(status(get("/runs").with("Sec-Fetch-Site", "cross-site"))).isEqualTo(200);
    }

    @Test
    void anInvalidSettingClosesEverythingAndOnlyTheLogHasItsValue() {
        open("access=everybody");
        console.runboard.announce("");

        assertThat(problem(503, console.send(get("/api/catalog"))))
                .contains("runboard.access")
                .doesNotContain("everybody");
        problem(503, console.send(get("/runs")));
        assertThat(console.log)
                .singleElement()
                .asString()
                .contains("runboard.access=everybody", "token or host or local");
    }
}
