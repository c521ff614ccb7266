package dev.runboard.replicas;

import static dev.runboard.fixtures.FakeRunner.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.database.Database;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeaseTest {
    private static final long SECOND = 1_000_000_000L;

    private static LeasedReplicas join(Database database, String name) throws IOException {
        return new LeasedReplicas(
                database,
                name,
                null,
                new Lease(Duration.ofSeconds(1)),
                new Notices(),
                LeaseTest.class.getClassLoader());
    }

    @Test
    void aSilentCoordinatorIsDeclaredDeadAndItsFenceShuts() throws IOException {
        String url = TestPostgres.shared().freshUrl();
        CompletableFuture<Fence> first = new CompletableFuture<>();
        CompletableFuture<Fence> second = new CompletableFuture<>();

        try (Database one = TestPostgres.open(url);
                Database two = TestPostgres.open(url);
                LeasedReplicas a = join(one, "a")) {
            a.onCoordinating(first::complete, () -> {});
            soon(first::isDone);
            one.run(first.join()::check);
            a.fallSilent();
            try (LeasedReplicas b = join(two, "b")) {

                b.onCoordinating(second::complete, () -> {});
                soon(second::isDone);

                assertThat(b.living()).containsExactly(b.self());
                two.run(second.join()::check);
                assertThatThrownBy(() -> one.run(first.join()::check)).isInstanceOf(Expelled.class);
            }
        }
    }

    @Test
    void onlyAReplicaThatHasBeenConnectedForAWholeLeaseMayJudge() {
        Standing standing = new Standing(new Lease(Duration.ofSeconds(6)));
        List<Long> judging = new ArrayList<>();
        // An outage at 8 s, and a standstill from 16 s to 20 s.
        for (long second : new long[] {0, 2, 4, 6, 8, 10, 12, 14, 16, 20, 22, 24, 26}) {
            if (second == 8) {
                standing.broke();
            } else {
                standing.renewed(second * SECOND);
            }
            if (standing.mayJudge()) {
                judging.add(second);
            }
        }
        assertThat(judging).containsExactly(6L, 16L, 26L);
    }

    @Test
    void aReplicaIsSilentFromThreeMissedRenewalsUntilItsNextOne() {
        Replica a = new Replica("1", "a", null, 0);
        Pulses pulses = new Pulses();
        List<Long> silent = new ArrayList<>();
        for (long second = 0; second <= 14; second += 2) {
            long renewedAt = second > 2 && second < 12 ? 2 : second;
            if (pulses.silentAmong(List.of(new Roll.Row(a, false, "", renewedAt)), second * SECOND)
                    .contains(a)) {
                silent.add(second);
            }
        }
        assertThat(silent).containsExactly(8L, 10L);
    }

    @ParameterizedTest
    @CsvSource({"0,30", "2,2", "30,30", "3600,30"})
    void aLeaseAlwaysEnds(int orphanSeconds, int leaseSeconds) {
        assertThat(Lease.of(Duration.ofSeconds(orphanSeconds)).length()).hasSeconds(leaseSeconds);
    }

    @Test
    void aSealedMessageOpensOnlyForItsTargetAndUnderItsLabel() throws IOException {
        Seal from = new Seal();
        Seal to = new Seal();
        byte[] sealed = from.close(to.publicKey(), "call 1", "hunter2".getBytes(UTF_8));

        assertThat(to.open(from.publicKey(), "call 1", sealed)).asString(UTF_8).isEqualTo("hunter2");
        assertThatThrownBy(() -> new Seal().open(from.publicKey(), "call 1", sealed))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> to.open(from.publicKey(), "call 2", sealed)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> to.open(from.publicKey(), "call 1", new byte[3]))
                .hasMessageContaining("damaged");
    }
}
