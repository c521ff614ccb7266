package dev.runboard.benchmarks.host;

import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.fixtures.TestPostgres;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The tests' server, which ends with this JVM, set back to PostgreSQL's own durability and counting its statements. */
public final class Postgres {
    private static final String DATABASE = "postgres";

    private final TestPostgres server = TestPostgres.shared();

    public Postgres() {
        for (String setting : List.of(
                "fsync = on",
                "full_page_writes = on",
                "shared_buffers = '128MB'",
                "shared_preload_libraries = pg_stat_statements")) {
            ask("ALTER SYSTEM SET " + setting);
        }
        server.stop();
        server.start();
        ask("CREATE EXTENSION pg_stat_statements");
        Evidence.expect("fsync", "on", ask("SHOW fsync"));
        Evidence.expect("synchronous_commit", "on", ask("SHOW synchronous_commit"));
    }

    String url() {
        return server.url(DATABASE);
    }

    /** Of all clients over this time, BEGIN, SET and COMMIT included. */
    public double statementsPerSecond(Duration over) {
        ask("SELECT pg_stat_statements_reset()");
        long began = System.nanoTime();
        LockSupport.parkNanos(over.toNanos());
        String calls = ask("SELECT sum(calls) FROM pg_stat_statements WHERE query NOT LIKE '%pg_stat_statements%'");
        return Long.parseLong(calls) * 1000 / Samples.millisSince(began);
    }

    private String ask(String sql) {
        return server.client("psql", DATABASE, "-XAtc", sql).strip();
    }
}
