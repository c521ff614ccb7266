package dev.runboard.store;

import static dev.runboard.store.Bytes.append;
import static dev.runboard.store.Bytes.beat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.runboard.database.Connections;
import dev.runboard.database.Database;
import dev.runboard.database.DatabaseOptions;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.replicas.Lease;
import dev.runboard.replicas.LeasedReplicas;
import dev.runboard.replicas.Replicas;
import dev.runboard.store.files.FileStore;
import dev.runboard.store.postgres.PostgresStore;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresStoreTest extends StoreContract {
    private static final ClassLoader LOADER = PostgresStoreTest.class.getClassLoader();
    private static final String URL = TestPostgres.shared().freshUrl();

    private final String environment = UUID.randomUUID().toString();
    private final Map<String, Database> databases = new HashMap<>();
    private final List<Replicas> lives = new ArrayList<>();

    @Override
    Store open(String board) throws IOException {
        if (!databases.containsKey(board)) {
            databases.put(
                    board,
                    Database.open(
                            Connections.to(URL, null, null, LOADER),
                            new DatabaseOptions(board, environment, 3, true),
                            LOADER));
        }
        Replicas life = new LeasedReplicas(
                databases.get(board), "one", null, new Lease(Duration.ofMinutes(5)), new Notices(), LOADER);
        lives.add(life);
        if (life.living().size() == 1) {
            life.onCoordinating(term -> {}, () -> {});
            await().pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(5)).until(life::coordinates);
        }
        return PostgresStore.open(databases.get(board), life, home.resolve(board));
    }

    @AfterEach
    void leave() {
        lives.forEach(Replicas::close);
        databases.values().forEach(Database::close);
    }

    @Test
    void anotherReplicaHearsOfEveryKindOfChangeOnce() throws IOException {
        append(runs, "quiet", 0, "one\n");
        try (Store other = open("shop")) {
            AtomicLong revision = new AtomicLong(other.runs().list().revision());
            RunSummary summary = Json.read(Bytes.summary("a"), RunSummary.class);

            append(runs, "a", 0, "one\n");
            assertThat(news(other, revision)).containsExactly(new StoredRun("a", 4, null, false, false));
            runs.heard("a");
            assertThat(news(other, revision)).containsExactly(new StoredRun("a", 4, null, false, false));
            runs.saveSummary("a", 4, Bytes.summary("a"));
            assertThat(news(other, revision)).containsExactly(new StoredRun("a", 4, summary, false, false));
            other.runs().saveSummary("a", 4, Bytes.summary("a"));
            assertThat(news(other, revision)).isEmpty();
            store.runDocuments("reviews").write("a", Bytes.of("{}"));
            assertThat(news(other, revision)).extracting(StoredRun::id).containsExactly("a");
            runs.markEjected("a", 4, NOON);
            assertThat(news(other, revision)).containsExactly(new StoredRun("a", 4, summary, true, false));
            runs.delete(List.of("a"));
            assertThat(news(other, revision)).containsExactly(new StoredRun("a", 0, null, false, true));
        }
    }

    private static List<StoredRun> news(Store store, AtomicLong revision) throws IOException {
        RunStore.Changed changed = store.runs().changesSince(revision.get());
        revision.set(changed.revision());
        return changed.runs();
    }

    @Test
    void writersThatRaceLoseNothingAndAFollowerMissesNothing() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Future<?>> writers = new ArrayList<>();
        for (String id : List.of("a", "a", "b", "b")) {
            writers.add(threads.submit(() -> {
                for (int added = 0; added < 20; ) {
                    try {
                        append(runs, id, runs.log(id).size(), "x\n");
                        added++;
                    } catch (LogMoved secondThisTime) {
                        // The end is asked for again.
                    }
                }
                return null;
            }));
        }
        threads.shutdown();
        Map<String, Long> ends = new HashMap<>();
        AtomicLong revision = new AtomicLong();
        for (boolean over = false; !over; ) {
            over = threads.isTerminated();
            news(store, revision).forEach(run -> ends.put(run.id(), run.end()));
        }
        for (Future<?> writer : writers) {
            writer.get();
        }

        assertThat(ends).isEqualTo(Map.of("a", 80L, "b", 80L));
        assertThat(Bytes.log(runs, "a", 0)).isEqualTo("x\n".repeat(40));
    }

    @Test
    void tenThousandRunsAreListed() throws IOException {
        databases
                .get("shop")
                .update(
                        "INSERT INTO runboard_runs (board, id, log_end, revision) SELECT ?, 'r' || n, 4, n FROM generate_series(1, 10000) n",
                        databases.get("shop").board());

        assertThat(runs.list().runs()).hasSize(10_000);
        assertThat(runs.list().revision()).isEqualTo(10_000);
    }

    @Test
    void aDraftIsRemovedOnlyOnceItsReplicaIsDeadAndCanThenNotJoin() throws IOException {
        try (Store other = open("shop");
                Draft draft = other.runs().draft("a")) {
            runs.deleteDrafts();
            draft.log().append(List.of(beat(1)));

            lives.get(1).close();
            runs.deleteDrafts();

            assertThatThrownBy(draft::commit).hasMessageContaining("Send it again");
            assertThat(runs.list().runs()).isEmpty();
        }
    }

    @Test
    void onlyALivingCoordinatorWritesDocumentsOrDeletesRuns() throws IOException {
        append(runs, "a", 0, "one\n");
        runs.markEjected("a", 4, NOON);
        try (Store other = open("shop")) {
            assertThatThrownBy(() -> other.documents("plans").write("a", Bytes.of("{}")))
                    .hasMessageContaining("coordinator");
            assertThatThrownBy(() -> other.runs().delete(List.of("a"))).hasMessageContaining("coordinator");
            Store stale = other.during(lives.get(0).fence(lives.get(0).self()));

            lives.get(0).close();

            assertThatThrownBy(() -> stale.documents("plans").write("a", Bytes.of("{}")))
                    .hasMessageContaining("taken over");
            assertThatThrownBy(() -> runs.delete(List.of("a"))).hasMessageContaining("taken over");
            assertThat(other.documents("plans").names()).isEmpty();
            assertThat(Bytes.log(other.runs(), "a", 0)).isEqualTo("one\n");
        }
    }

    @Test
    void aDocumentsNameMayBeAnyText() throws IOException {
        store.documents("runners").write("a\0'b", Bytes.of("{}"));

        assertThat(store.documents("runners").names()).containsExactly("a\0'b");
    }

    @Test
    void replicasThatAttachAtOnceStayWithinTheRunsTotalBetweenThem() throws Exception {
        append(runs, "a", 0, "one\n");
        ExecutorService uploads = Executors.newCachedThreadPool();
        try (Store other = open("shop")) {
            // Both send every file, as a publisher that tries again would.
            List<Callable<Boolean>> all = IntStream.range(0, 24)
                    .<Callable<Boolean>>mapToObj(i -> () -> (i % 2 == 0 ? runs : other.runs())
                            .attachments("a")
                            .add(i / 2 + ".png", Bytes.of("picture"), 5 * AttachedFiles.BLOCK))
                    .toList();
            List<Future<Boolean>> answers = uploads.invokeAll(all);

            int taken = 0;
            for (int i = 0; i < answers.size(); i++) {
                assertThat(runs.attachments("a").read(i / 2 + ".png").isPresent())
                        .isEqualTo(answers.get(i).get());
                taken += answers.get(i).get() ? 1 : 0;
            }
            assertThat(taken).isEqualTo(2 * 5);
        } finally {
            uploads.shutdown();
        }
    }

    @Test
    void aRefusalOfTheDatabaseDoesNotBlameTheDisk() throws IOException {
        TestPostgres.execute(URL, "ALTER TABLE runboard_logs ADD CHECK (run <> 'refused')");

        assertThatThrownBy(() -> append(runs, "refused", 0, "one\n"))
                .isInstanceOfSatisfying(
                        IOException.class,
                        fault -> assertThat(StoreFault.explain(fault))
                                .contains("database refused")
                                .doesNotContain("runboard.home"));
        assertThat(runs.list().runs()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void itBehavesLikeFilesWhateverIsAskedOfIt(long seed) throws IOException {
        try (Store files = FileStore.open(home.resolve("files"), new Notices())) {
            assertThat(RandomUse.of(store, seed, 200)).containsExactlyElementsOf(RandomUse.of(files, seed, 200));
        }
    }
}
