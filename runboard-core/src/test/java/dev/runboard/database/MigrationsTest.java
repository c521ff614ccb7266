package dev.runboard.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.Runboard;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.scenario.Scenario;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationsTest {
    private final TestPostgres postgres = TestPostgres.shared();
    private final String url = postgres.freshUrl();
    private final String schema = url.substring(url.lastIndexOf('=') + 1);

    private Database open(String at, String environment, boolean migrate) throws IOException {
        ClassLoader loader = getClass().getClassLoader();
        return Database.open(
                Connections.to(at, null, null, loader), new DatabaseOptions("shop", environment, 2, migrate), loader);
    }

    @Test
    void replicasThatStartTogetherMigrateOnceAndEachEnvironmentIsOneBoard() throws Exception {
        ExecutorService replicas = Executors.newCachedThreadPool();
        List<Callable<Integer>> starts = IntStream.range(0, 6)
                .<Callable<Integer>>mapToObj(i -> () -> {
                    try (Database database = open(url, i < 3 ? "staging" : "test", true)) {
                        return database.board();
                    }
                })
                .toList();
        List<Integer> boards = new ArrayList<>();
        for (Future<Integer> started : replicas.invokeAll(starts)) {
            boards.add(started.get());
        }
        replicas.shutdown();

        assertThat(boards.subList(0, 3)).containsOnly(boards.get(0));
        assertThat(boards.subList(3, 6)).containsOnly(boards.get(3)).doesNotContain(boards.get(0));
    }

    @Test
    void newerTablesAreRefusedAndLeftUntouched() throws IOException {
        try (Database before = open(url, "staging", true)) {
            before.update("INSERT INTO runboard_schema (version) VALUES (?)", Migrations.LATEST + 1);

            assertThatThrownBy(() -> open(url, "test", true))
                    .hasMessageContainingAll("version " + (Migrations.LATEST + 1), "Upgrade Runboard");
            assertThat(before.list("SELECT environment FROM runboard_boards", row -> row.getString(1)))
                    .containsExactly("staging");
        }
    }

    @Test
    void aRoleWithoutDdlIsToldTheRemedyAndWorksOnceTheOwnerHasAppliedIt(@TempDir Path folder) throws IOException {
        String role = "app_" + schema;
        TestPostgres.execute(
                url,
                "CREATE ROLE %s LOGIN PASSWORD '%s'; GRANT USAGE ON SCHEMA %s TO %1$s"
                        .formatted(role, postgres.password(), schema));
        String asRole = url.replace("user=" + TestPostgres.USER, "user=" + role);
        assertThatThrownBy(() -> open(asRole, "test", true))
                .hasMessageContainingAll("tables are missing", "may not create", "runboard schema --grant");
        assertThatThrownBy(() -> open(url, "test", false))
                .hasMessageContainingAll("runboard.jdbc.migrate is false", "runboard schema");

        Path script = Files.writeString(folder.resolve("schema.sql"), Migrations.script(0, null));
        postgres.client(
                "psql",
                "postgres",
                "-Xq",
                "-v",
                "ON_ERROR_STOP=1",
                "-c",
                "SET search_path = " + schema,
                "-f",
                script.toString());
        assertThatThrownBy(() -> open(asRole, "test", true)).hasMessageContainingAll("permission denied", "--grant");

        TestPostgres.execute(url, Migrations.script(Migrations.LATEST, role));
        try (TestConsole console = new TestConsole(
                folder,
                Runboard.builder().scenarios(Scenario.of("F", "a", s -> s.act("nothing", t -> {}))),
                "store=jdbc",
                "jdbc.url=" + asRole,
                "access=local",
                "allow=*")) {
            assertThat(console.awaitEnd(console.start("F/a")).status()).hasToString("PASSED");
        }
    }

    @Test
    void aServerThatIsTooOldForTheTablesIsRefusedByItsVersion() {
        DatabaseMetaData twelve = answering(
                DatabaseMetaData.class, Map.of("getDatabaseProductName", "PostgreSQL", "getDatabaseMajorVersion", 12));

        assertThatThrownBy(() -> Migrations.requirePostgres(answering(Connection.class, Map.of("getMetaData", twelve))))
                .hasMessageContainingAll("PostgreSQL 13 or later", "is PostgreSQL 12");
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> answers.get(method.getName())));
    }

    @Test
    void aNameThatTheDatabasesEncodingLacksIsRefusedWithTheRemedy() {
        TestPostgres.execute(url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");

        assertThatThrownBy(() -> open(postgres.url("latin"), "日本", true))
                .hasMessageContainingAll("LATIN1", "Use a UTF8 database");
    }
}
