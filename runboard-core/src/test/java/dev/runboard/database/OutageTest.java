package dev.runboard.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutageTest {
    private final TestPostgres postgres = TestPostgres.shared();
    private final String url = postgres.freshUrl();

    @TempDir
    Path home;

    private static void awaitLog(TestConsole console, String text) {
        await().atMost(Duration.ofSeconds(60)).until(() -> console.log.stream().anyMatch(line -> line.contains(text)));
    }

    @Test
    void anOpenDatabaseAndABoardThatStartsMeanwhileBothSaySoAndComeBackByThemselves() throws IOException {
        try (Database database = TestPostgres.open(url);
                TestConsole console = new TestConsole(home, Runboard.builder(), "store=jdbc", "jdbc.url=" + url)) {
            postgres.stop();
            try {
                assertThatThrownBy(() -> database.update("DELETE FROM runboard_links"))
                        .isInstanceOf(DatabaseAway.class);
                assertThat(database.signals().catchUp()).isFalse();

                console.runboard.announce("http://localhost:8080");
                console.runboard.hostReady();
                awaitLog(console, "database is not answering");
                assertThat(TestConsole.problem(
                                503, console.send(PlainRequest.get("/api/board").with("Runboard-Token", "guess"))))
                        .contains("needs Runboard's database")
                        .doesNotContain("127.0.0.1");
                assertThat(home).isEmptyDirectory();
            } finally {
                postgres.start();
            }

            awaitLog(console, "sign-in link");
            await().until(() -> database.trouble().isEmpty());
            assertThat(database.update("DELETE FROM runboard_links")).isEqualTo(1);
            assertThat(console.log).noneMatch(line -> line.contains(postgres.password()));
        }
    }

    @Test
    void whileAServerSaysNothingCallersShareOneAttemptAndNoneWaitsForIt() throws IOException {
        AtomicInteger attempts = new AtomicInteger();
        CompletableFuture<Boolean> silent = new CompletableFuture<>();
        Outage outage = new Outage();
        assertThat(outage.begin("timed out")).hasMessageContaining("timed out");

        for (int i = 0; i < 200; i++) {
            assertThatThrownBy(() -> outage.requireOver(() -> {
                        attempts.incrementAndGet();
                        return silent;
                    }))
                    .isInstanceOf(DatabaseAway.class);
        }
        assertThat(attempts).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc.password=hunter%2Btwo",
                "jdbc.url=URL&password=hunter%2Btwo",
                "jdbc.url=URL&password=hunter%zz",
                "jdbc.url=jdbc:postgresql://bob:hunter@127.0.0.1/x/y?password=hunter",
                "jdbc.url=jdbc:mysql://127.0.0.1/x?password=hunter"
            })
    void aWrongPasswordOrUrlIsExplainedWithoutThePassword(String setting) {
        String bare = url.replace("&password=" + postgres.password(), "");
        List<String> everything = new CopyOnWriteArrayList<>();
        Logger driver = Logger.getLogger("org.postgresql");
        Handler reader = new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord line) {
                everything.add(getFormatter().format(line));
            }
        };
        driver.addHandler(reader);
        try (TestConsole console = new TestConsole(
                home,
                Runboard.builder(),
                "store=jdbc",
                "access=local",
                "jdbc.url=" + bare,
                setting.replace("URL", bare))) {
            console.runboard.announce("");
            String answer = TestConsole.problem(503, console.send(PlainRequest.get("/api/board")));

            assertThat(answer).containsAnyOf("password authentication failed", "runboard.jdbc.url");
            assertThat(answer
                            + console.log
                            + everything
                            + console.runboard.settings().jdbc())
                    .doesNotContain("hunter");
        } finally {
            driver.removeHandler(reader);
        }
    }

    @Test
    void aPasswordInAPoolsOwnMessageIsHidden() {
        assertThat(Failures.describe(
                        new IllegalStateException(
                                "No driver accepts jdbc:postgresql://db/shop?user=a&password=hunter2&ssl=true"),
                        List.of()))
                .endsWith("user=a&password=***&ssl=true");
    }
}
