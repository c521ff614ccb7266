package dev.runboard.mount;

import static dev.runboard.fixtures.PlainRequest.get;
import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.host.Right;
import dev.runboard.http.StreamSink;
import dev.runboard.http.api.Route;
import dev.runboard.wire.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnnouncingTest {
    private static final String MOUNT = "http://localhost:8080/shop/test-runs";

    @TempDir
    Path home;

    private TestConsole console;

    private void open(RunboardBuilder builder, String... settings) {
        console = new TestConsole(home, builder, settings);
        console.runboard.announce("http://localhost:8080/shop");
    }

    @AfterEach
    void close() {
        console.close();
    }

    private void view() {
        console.send(get("/api/session").with("Runboard-Token", "t-all"));
    }

    private Announcement announced() {
        assertThat(Announcements.all(home)).hasSize(1);
        return Announcements.all(home).get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"token", "host", "local"})
    void aHostIsAnnouncedFromItsFirstViewerUntilItCloses(String access) throws IOException {
        open(Runboard.builder(), "access=" + access, "token=t-all", "tokens=publish:t-ci", "roles=QA");
        console.send(get("/api/ping"));
        console.send(get("/runs").from("192.0.2.1"));
        console.send(get("/runs").with("Runboard-Token", "t-ci"));
        assertThat(Announcements.all(home)).isEmpty();

        PlainRequest viewer = get("/runs").as("Alice", "QA").with("Host", "localhost:9999");
        console.send(access.equals("token") ? viewer.with("Runboard-Token", "t-all") : viewer);
        assertThat(announced().url()).isEqualTo(MOUNT);
        assertThat(announced().folder()).isEqualTo(home.resolve("shop"));
        assertThat(Path.of("").toRealPath()).startsWith(announced().checkout());

        console.close();
        console.clock.advance(Duration.ofMinutes(1));
        view();
        assertThat(Announcements.all(home)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"token", "host", "local"})
    void theAnnouncedTokenPublishesAndDoesNothingElse(String access) {
        open(Runboard.builder(), "access=" + access, "token=t-all");
        view();
        String token = announced().token();

        for (Route route : console.runboard.site().routes()) {
            PlainRequest request =
                    new PlainRequest(route.method(), "/api/" + route.template().replace("{id}", "x"));
            int status = console.send(request.with("Runboard-Token", token)).status();
            assertThat(status).isNotEqualTo(401);
            assertThat(status == 403).as(route.template()).isEqualTo(route.right() != Right.PUBLISH);
        }
        problem(access.equals("token") ? 403 : 404, console.post("/sign-in", "{\"token\":\"" + token + "\"}"));
    }

    @Test
    void theAnnouncedTokenOutlastsARestartButNotAChangeOfTheBoardsOwn() {
        open(new ConsoleBuilder().standalone(), "token=first");
        String token = announced().token();
        console.close();

        open(new ConsoleBuilder().standalone(), "token=first");
        assertThat(announced().token()).isEqualTo(token);
        console.close();

        open(new ConsoleBuilder().standalone(), "token=second");
        problem(401, console.send(get("/api/board").with("Runboard-Token", token)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"host", "local"})
    void aHostWithNoTokenOfItsOwnTakesTheAnnouncedOneAfterARestart(String access) {
        open(Runboard.builder(), "access=" + access, "roles=QA");
        console.send(get("/runs").as("Alice", "QA").with("Host", "localhost:9999"));
        String token = announced().token();
        console.close();

        open(Runboard.builder(), "access=" + access, "roles=QA");
        PlainRequest append = new PlainRequest("POST", "/api/runs/x/events")
                .with("Runboard-Token", token)
                .with("Content-Type", "application/x-ndjson");
        assertThat(new String(console.send(append).body(), UTF_8)).contains("There is no run x");
    }

    @Test
    void anAnnouncementThatWasDeletedComesBackWithALaterViewer() throws IOException {
        open(Runboard.builder(), "token=t-all");
        view();
        try (Stream<Path> files = Files.list(home.resolve(".boards"))) {
            Files.delete(files.findFirst().orElseThrow());
        }

        console.clock.advance(Duration.ofMinutes(1));
        view();
        assertThat(announced().url()).isEqualTo(MOUNT);
    }

    @Test
    void aStandAloneBoardThatCannotBeAnnouncedSaysSoAndServesAllTheSame() throws IOException {
        Files.createFile(home.resolve(".boards"));
        open(new ConsoleBuilder().standalone(), "access=local");

        assertThat(console.get("/api/board", Board.class).notices())
                .singleElement()
                .asString()
                .contains("Test runs will not find this board", "runboard.url");
    }

    @Test
    void aBoardWithAViewerConnectedIsNotIdle() {
        open(new ConsoleBuilder().standalone(), "access=local");
        console.send(get("/api/stream")).stream().open(new StreamSink() {
            @Override
            public boolean ready() {
                return false;
            }

            @Override
            public void write(byte[] bytes) {}

            @Override
            public void close() {}
        });
        console.clock.advance(Duration.ofHours(3));

        assertThat(console.runboard.idleFor()).isZero();
    }

    @Test
    void onlyARequestThatIsLetInEndsAnIdleStretch() {
        open(new ConsoleBuilder().standalone(), "token=t-all");
        console.clock.advance(Duration.ofHours(1));
        console.send(get("/api/ping"));
        console.send(get("/api/board"));
        assertThat(console.runboard.idleFor()).hasHours(1);

        console.send(PlainRequest.post("/api/runs/r/events", "")
                .with("Runboard-Token", announced().token()));
        assertThat(console.runboard.idleFor()).isZero();
    }
}
