package dev.runboard.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.fixtures.TestPostgres;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A pooler in transaction mode gives each transaction any of its sessions. */
class PoolerTest {
    private final String url = TestPostgres.shared().freshUrl();

    @Test
    void ownConnectionsLeaveNoPreparedStatementInTheirSessions() throws IOException {
        assertThat(preparedAfterUse(url)).isZero();
    }

    @Test
    void theUrlMayAskForThem() throws IOException {
        assertThat(preparedAfterUse(url + "&prepareThreshold=5")).isPositive();
    }

    private static long preparedAfterUse(String url) throws IOException {
        try (Database database = TestPostgres.open(url)) {
            long most = 0;
            for (int i = 0; i < 12; i++) {
                most = Math.max(
                        most,
                        database.first("SELECT count(*) FROM pg_prepared_statements", row -> row.getLong(1))
                                .orElseThrow());
            }
            return most;
        }
    }

    @Test
    void aStatementThatTheSessionLacksIsRefusedWithTheRemedy() throws IOException {
        try (Database database = TestPostgres.open(url)) {
            assertThatThrownBy(() -> database.update("EXECUTE of_another_session"))
                    .hasMessageContaining("prepareThreshold=0");
        }
    }
}
