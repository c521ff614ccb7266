package dev.runboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.announce.Announcements;
import dev.runboard.database.Database;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedSignInTest {
    private final String url = TestPostgres.shared().freshUrl();
    private final Deque<TestConsole> replicas = new ArrayDeque<>();

    @TempDir
    Path homes;

    private TestConsole replica(String name, String... more) {
        String[] settings = Stream.concat(Stream.of("store=jdbc", "jdbc.url=" + url), Stream.of(more))
                .toArray(String[]::new);
        replicas.push(new TestConsole(homes.resolve(name), Runboard.builder(), settings));
        return replicas.peek();
    }

    @AfterEach
    void close() {
        replicas.forEach(TestConsole::close);
    }

    private static PlainRequest follow(String link) {
        return PlainRequest.get(link.substring(link.indexOf("/sign-in")));
    }

    private static int session(TestConsole replica, String header, String value) {
        return replica.send(PlainRequest.get("/api/session").with(header, value))
                .status();
    }

    private List<String> stored(String table) throws IOException {
        try (Database database = TestPostgres.open(url)) {
            return database.list("SELECT t::text FROM " + table + " t", row -> row.getString(1));
        }
    }

    @Test
    void replicasShareTheTokenTheCookieAndOneUseOfALinkAndAnotherEnvironmentNone() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        TestConsole other = replica("c", "environment=production");
        String link = a.runboard.linkForBrowser();

        assertThat(other.send(follow(link)).status()).isEqualTo(401);
        String cookie = b.send(follow(link)).headers().get("Set-Cookie").split(";", 2)[0];
        assertThat(a.send(follow(link)).status()).isEqualTo(401);
        String token = Files.readString(homes.resolve("b/shop/token")).strip();

        assertThat(Stream.of(a, b, other).map(replica -> session(replica, "Cookie", cookie)))
                .containsExactly(200, 200, 401);
        assertThat(Stream.of(a, b, other).map(replica -> session(replica, "Runboard-Token", token)))
                .containsExactly(200, 200, 401);
    }

    @Test
    void neitherAConfiguredTokenNorALinksCodeIsStoredAndALinkExpiresByTheDatabasesClock() throws IOException {
        TestConsole a = replica("a", "token=configured-secret");
        String link = a.runboard.linkForBrowser();
        String code = link.substring(link.indexOf('=') + 1);
        assertThat(session(a, "Runboard-Token", "configured-secret")).isEqualTo(200);

        assertThat(stored("runboard_tokens")).isEmpty();
        assertThat(stored("runboard_links"))
                .singleElement()
                .asString()
                .doesNotContain(code, HexFormat.of().formatHex(code.getBytes(UTF_8)));

        TestPostgres.execute(url, "UPDATE runboard_links SET expires_at = expires_at - interval '601 seconds'");
        assertThat(a.send(follow(link)).status()).isEqualTo(401);
    }

    @Test
    void visitorsCauseOneLinkInTheLogAndAnotherOnceAnyReplicaHasTakenIt() {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        Supplier<List<String>> links =
                () -> a.log.stream().filter(line -> line.contains("code=")).toList();
        a.send(PlainRequest.get("/api/session"));
        a.send(PlainRequest.get("/api/session"));
        assertThat(links.get()).hasSize(1);

        assertThat(b.send(follow(links.get().get(0))).headers()).containsKey("Set-Cookie");
        a.send(PlainRequest.get("/api/session"));
        assertThat(links.get()).hasSize(2);
    }

    @Test
    void theTokenThatOneReplicaAnnouncesToTestRunsPublishesOnAnother() throws IOException {
        TestConsole a = replica("a");
        a.runboard.announce("http://localhost:8080");
        a.runboard.start();
        session(
                a,
                "Runboard-Token",
                Files.readString(homes.resolve("a/shop/token")).strip());
        String announced = Announcements.all(homes.resolve("a")).get(0).token();

        String opening =
                "{\"publisher\":\"p\",\"n\":1,\"at\":1,\"event\":{\"type\":\"runOpened\",\"suite\":\"smoke\"}}\n";
        assertThat(replica("b")
                        .send(PlainRequest.post("/api/runs/r1/events", opening).with("Runboard-Token", announced))
                        .status())
                .isEqualTo(200);
    }
}
