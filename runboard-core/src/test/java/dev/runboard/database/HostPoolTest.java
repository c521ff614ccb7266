package dev.runboard.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import com.zaxxer.hikari.HikariDataSource;
import dev.runboard.Runboard;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.scenario.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionTemplate;

class HostPoolTest {
    private static final String MODES =
            "SELECT concat_ws(' ', current_setting('transaction_isolation'), current_setting('statement_timeout'),"
                    + " current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout'))";

    private final String url = TestPostgres.shared().freshUrl();
    private final HikariDataSource pool = new HikariDataSource();
    private final ExecutorService callers = Executors.newCachedThreadPool();

    @BeforeEach
    void configure() {
        ((Logger) LoggerFactory.getLogger("com.zaxxer")).setLevel(Level.ERROR);
        ((Logger) LoggerFactory.getLogger("org.springframework")).setLevel(Level.ERROR);
        pool.setJdbcUrl(url);
        pool.setMaximumPoolSize(5);
        pool.setAutoCommit(false);
        pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
        TestPostgres.execute(url, "CREATE TABLE notes (who text)");
    }

    @AfterEach
    void close() {
        callers.shutdownNow();
        pool.close();
    }

    private Database open(DataSource source, Patience patience) throws IOException {
        return Database.open(
                Connections.of(source),
                new DatabaseOptions("shop", "default", 3, true),
                getClass().getClassLoader(),
                patience,
                Patience.RESERVED);
    }

    private static List<String> notes(Transactions database) throws IOException {
        return database.list("SELECT who FROM notes ORDER BY who", row -> row.getString(1));
    }

    @Test
    void whatRunboardWritesInsideAHostsTransactionOutlastsItsRollbackAndCommitsNothingOfTheHosts() throws IOException {
        DataSource lazy = new LazyConnectionDataSourceProxy(pool);
        DataSource aware = new TransactionAwareDataSourceProxy(lazy);
        try (Database database = open(aware, Patience.ORDINARY)) {
            new TransactionTemplate(new DataSourceTransactionManager(lazy)).executeWithoutResult(transaction -> {
                new JdbcTemplate(aware).update("INSERT INTO notes VALUES ('host')");
                try {
                    database.update("INSERT INTO notes VALUES ('statement')");
                    database.run(connection -> Sql.update(connection, "INSERT INTO notes VALUES ('transaction')"));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                transaction.setRollbackOnly();
            });

            assertThat(notes(database)).containsExactly("statement", "transaction");
        }
    }

    @Test
    void whatAStepRecordsInsideATransactionThatRollsBackIsStored(@TempDir Path home) {
        DataSource aware = new TransactionAwareDataSourceProxy(pool);
        TransactionTemplate host = new TransactionTemplate(new DataSourceTransactionManager(pool));
        Scenario scenario = Scenario.of(
                "F",
                "a",
                s -> s.act(
                        "rolls back",
                        t -> host.executeWithoutResult(transaction -> {
                            new JdbcTemplate(aware).update("INSERT INTO notes VALUES ('host')");
                            t.log("said inside the transaction");
                            transaction.setRollbackOnly();
                        })));
        String run;
        try (TestConsole console = new TestConsole(
                home,
                Runboard.builder().scenarios(scenario).dataSource(aware),
                "store=jdbc",
                "access=local",
                "allow=*")) {
            run = console.start("F/a");
            assertThat(console.awaitEnd(run).status()).hasToString("PASSED");
        }

        assertThat(new JdbcTemplate(pool).queryForList("SELECT * FROM notes")).isEmpty();
        try (TestConsole later = new TestConsole(
                home.resolve("other"), Runboard.builder(), "store=jdbc", "jdbc.url=" + url, "access=local")) {
            assertThat(later.firstDetail(run).toString()).contains("said inside the transaction");
        }
    }

    @Test
    void aConnectionWorksToRunboardsRulesAndGoesBackAsItCameEvenAfterAFailure() throws Exception {
        try (Connection only = pool.getConnection()) {
            Lane lane = new Lane(
                    Connections.of(new SingleConnectionDataSource(only, true)),
                    new Outage(),
                    Patience.ORDINARY,
                    1,
                    Thread::new);
            Transactions database = new Transactions(lane);

            assertThat(database.list(MODES, row -> row.getString(1))).containsExactly("read committed 20s 10s 10s");
            List<String> inTransaction =
                    database.transact(connection -> Sql.list(connection, MODES, row -> row.getString(1)));
            assertThat(inTransaction).containsExactly("read committed 20s 10s 10s");
            assertThatThrownBy(() -> database.update("INSERT INTO nowhere VALUES (1)"))
                    .hasMessageContaining("42P01");
            assertThatThrownBy(() -> database.run(connection -> {
                        Sql.update(connection, "INSERT INTO notes VALUES ('half')");
                        database.update("SELECT 1");
                    }))
                    .hasMessageContaining("called the database again");
            assertThat(notes(database)).isEmpty();
            lane.shutDown();
            lane.awaitEnd();

            assertThat(only.getAutoCommit()).isFalse();
            assertThat(only.getNetworkTimeout()).isZero();
            assertThat(Sql.list(only, MODES, row -> row.getString(1))).containsExactly("serializable 0 0 0");
        }
    }

    @Test
    void underAFloodItTakesThreeConnectionsTurnsTheExcessAwayAndTheLeaseStillGetsThrough() throws Exception {
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        try (Database database = open(pool, new Patience(60_000, 120_000))) {
            List<Future<Boolean>> calls = new ArrayList<>();
            try {
                for (int i = 0; i < 2 + Lane.MOST_WAITING + 10; i++) {
                    calls.add(callers.submit(() -> database.transact(connection -> released.join())));
                    if (i == 1) {
                        await().until(() -> pool.getHikariPoolMXBean().getActiveConnections() >= 2);
                    }
                }
                await().until(() -> calls.stream().filter(Future::isDone).count() >= 10);

                int inUse = database.reserved()
                        .transact(connection -> pool.getHikariPoolMXBean().getActiveConnections());
                assertThat(inUse).isEqualTo(3);
                assertThatThrownBy(() -> notes(database))
                        .isInstanceOf(DatabaseAway.class)
                        .hasMessageContaining("64 requests are waiting");
            } finally {
                released.complete(true);
            }
            await().until(() -> calls.stream().allMatch(Future::isDone));
            assertThat(notes(database)).isEmpty();
        }
    }

    @Test
    void aHostThatHasEmptiedItsPoolGetsABoundedWaitAndWorkThatWasGivenUpNeverRuns() throws Exception {
        pool.setMaximumPoolSize(1);
        Lane lane = new Lane(Connections.of(pool), new Outage(), new Patience(100, 20_000), 1, Thread::new);
        Transactions database = new Transactions(lane);
        try (Connection unused = pool.getConnection()) {
            assertThatThrownBy(() -> database.update("INSERT INTO notes VALUES ('late')"))
                    .isInstanceOf(DatabaseAway.class)
                    .hasMessageContaining("within 100 ms");
        }
        assertThat(await().ignoreExceptions().until(() -> notes(database), Objects::nonNull))
                .isEmpty();
        lane.shutDown();
    }

    @Test
    void anInterruptedCallerGetsItsWorkDoneAndStaysInterrupted() throws IOException {
        try (Database database = open(pool, Patience.ORDINARY)) {
            Thread.currentThread().interrupt();
            try {
                database.update("INSERT INTO notes VALUES ('cancelled step')");
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            assertThat(notes(database)).containsExactly("cancelled step");
        }
    }

    @Test
    void aServerThatFallsSilentIsTakenForAwayAndTheNextConnectionWorks() throws Exception {
        Lane lane = new Lane(Connections.of(pool), new Outage(), new Patience(10_000, 200), 1, Thread::new);
        Transactions database = new Transactions(lane);

        assertThatThrownBy(() -> database.run(connection -> {
                    Sql.update(connection, "SET LOCAL statement_timeout = 0");
                    Sql.list(connection, "SELECT pg_sleep(20)", row -> true);
                }))
                .isInstanceOf(DatabaseAway.class);
        assertThat(await().ignoreExceptions().until(() -> notes(database), Objects::nonNull))
                .isEmpty();
        lane.shutDown();
    }

    @Test
    void aDataSourceAloneDoesNotChooseTheDatabase(@TempDir Path home) {
        try (TestConsole console = new TestConsole(home, Runboard.builder().dataSource(pool), "access=local")) {
            console.runboard.start();
            assertThat(pool.isRunning()).isFalse();
        }
    }
}
