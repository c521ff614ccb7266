package dev.runboard.system.queue;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.StartedRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Two packaged banks on one database. A executes, and every page is B's. The last case kills A. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReplicasIT {
    private static final String QUICK = "Transfers/Refuses an overdraft";

    @TempDir
    static Path homes;

    private static final Map<String, HostProcess> banks = new ConcurrentHashMap<>();
    private static String database;
    private static ApiClient a;
    private static ApiClient b;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void startTogether() {
        database = TestPostgres.shared().freshUrl();
        CompletableFuture<ApiClient> other = CompletableFuture.supplyAsync(() -> bank("bank-b"));
        try {
            a = bank("bank-a");
        } finally {
            b = other.join();
        }
    }

    private static ApiClient bank(String name) {
        try {
            HostProcess bank = HostProcess.bank(
                    Files.createDirectory(homes.resolve(name)),
                    "--spring.datasource.url=" + database,
                    "--runboard.store=jdbc",
                    "--runboard.replica=" + name,
                    "--runboard.orphan-seconds=6",
                    "--runboard.access=local");
            banks.put(name, bank);
            return new ApiClient(bank.mount()).with("Content-Type", "application/json");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @AfterAll
    static void stop() {
        banks.values().forEach(HostProcess::kill);
    }

    /** Until it is closed, the bank's first write waits, and so holds its scenario in mid-step. */
    private static Connection freezeTheBank() throws SQLException {
        Connection connection = DriverManager.getConnection(database);
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute("LOCK TABLE account_event IN EXCLUSIVE MODE");
        }
        return connection;
    }

    private static long count(String rows) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT count(*) FROM " + rows)) {
            assertThat(result.next()).isTrue();
            return result.getLong(1);
        }
    }

    private static void awaitFrozenStep() {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> count("pg_locks WHERE relation = 'account_event'::regclass AND NOT granted") > 0);
    }

    private Page onB(String path) {
        return chromium.open(banks.get("bank-b").mount() + path);
    }

    private static Locator status(Page page) {
        return the(page, STATUS, "Run status");
    }

    @Test
    @Order(1)
    void aPageOnOneReplicaWatchesAndCancelsWhatTheOtherExecutes() throws SQLException {
        Page watching;
        Page cancelling;
        Connection frozen = freezeTheBank();
        try (frozen) {
            watching = onB("/runs/" + a.start(QUICK));
            assertThat(status(watching)).hasText("running");
            assertThat(watching.getByText("on bank-a")).isVisible();

            cancelling = onB("/runs/" + a.start(QUICK));
            assertThat(cancelling.getByText("queued behind 1 run")).isVisible();
            press(cancelling, "Cancel");
            assertThat(status(cancelling)).hasText("cancelled");
        }
        assertThat(status(watching)).hasText("passed");
    }

    @Test
    @Order(2)
    void aPageOnOneReplicaDebugsAndStopsWhatTheOtherExecutes() {
        String request = """
                {"scenarios": ["Transfers/Settles both sides"], "debug": {"breakpoints": [{"name": "Alice sends 30"}]}}""";
        String run = Json.read(a.send("POST", "/api/runs", request).body().getBytes(UTF_8), StartedRun.class)
                .id();
        Page page = onB("/runs/" + run);
        Locator state = the(page, STATUS, "Debugger state");
        assertThat(state).containsText("before “When Alice sends 30”");

        page.keyboard().press("s");
        assertThat(state).containsText("before “both sides settle”");
        press(page, "Stop");

        assertThat(status(page)).hasText("cancelled");
        assertThat(a.summary(run)).extracting("status", "replica").containsExactly(RunStatus.CANCELLED, "bank-a");
    }

    @Test
    @Order(3)
    void whenTheExecutingReplicaIsKilledTheOtherShowsTheOrphanAndCarriesOn() throws SQLException {
        String killed;
        String waiting;
        Page page;
        Connection frozen = freezeTheBank();
        try (frozen) {
            killed = a.start("Transfers/Flags a large amount");
            waiting = a.start(QUICK);
            page = onB("/runs/" + killed);
            assertThat(status(page)).hasText("running");
            awaitFrozenStep();
            banks.get("bank-a").kill();
        }

        assertThat(status(page)).hasText("orphaned");
        assertThat(page.getByText("The replica bank-a stopped").first()).isVisible();
        assertThat(page.getByText("on bank-a")).isVisible();
        assertThat(Stream.of(waiting, b.start(QUICK)).map(b::awaitEnd))
                .extracting("status", "replica")
                .containsExactly(tuple(RunStatus.PASSED, "bank-b"), tuple(RunStatus.PASSED, "bank-b"));
        assertThat(b.get("/api/queue", QueueState.class).waiting()).isEmpty();
        assertThat(b.summary(killed)).extracting("status", "replica").containsExactly(RunStatus.ORPHANED, "bank-a");
        assertThat(count("account_event WHERE payload ~ ':100[,}]'")).isPositive();
        assertThat(count("account_event WHERE payload ~ ':10000[,}]'"))
                .as("the transfer that only the killed run would make")
                .isZero();
    }
}
