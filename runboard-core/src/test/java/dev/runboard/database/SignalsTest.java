package dev.runboard.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.runboard.fixtures.TestPostgres;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SignalsTest {
    private final String url = TestPostgres.shared().freshUrl();

    @Test
    void anotherReplicaHearsOfACommitAndNotOfARollback() throws IOException {
        try (Database writer = TestPostgres.open(url);
                Database reader = TestPostgres.open(url)) {
            AtomicInteger heard = new AtomicInteger();
            reader.signals().on("runs", heard::incrementAndGet);
            assertThat(reader.signals().catchUp()).isTrue();
            assertThat(heard).hasValue(1);

            assertThatThrownBy(() -> writer.run(connection -> {
                        writer.signals().raise(connection, "runs");
                        throw new IOException("no");
                    }))
                    .hasMessage("no");
            writer.run(connection -> writer.signals().raise(connection, "queue"));
            reader.signals().catchUp();
            assertThat(heard).hasValue(1);

            long value = writer.transact(connection -> writer.signals().raise(connection, "runs"));
            assertThat(value).isEqualTo(1);
            await().until(() -> heard.get() == 2);
            assertThat(writer.update("DELETE FROM runboard_signals WHERE topic = ANY (?)", (Object)
                            new String[] {"runs", "queue"}))
                    .isEqualTo(2);
        }
    }

    @Test
    void aListenerThatFailsIsCalledAgain() throws IOException {
        try (Database database = TestPostgres.open(url)) {
            AtomicInteger calls = new AtomicInteger();
            database.signals().on("runs", () -> {
                if (calls.incrementAndGet() == 1) {
                    throw new IOException("not yet");
                }
            });
            for (int i = 0; i < 3; i++) {
                database.signals().catchUp();
            }
            assertThat(calls).hasValue(2);
        }
    }
}
