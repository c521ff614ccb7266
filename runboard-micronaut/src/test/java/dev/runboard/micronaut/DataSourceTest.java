package dev.runboard.micronaut;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataSourceTest {
    @TempDir
    Path home;

    @Test
    void theNamedPoolIsReachedThroughItsTransactionalWrapperAndRefusedIfItIsNotPostgres() throws IOException {
        try (RunningHost host = new RunningHost(home, """
                runboard: {store: jdbc, jdbc.data-source: reports}
                datasources:
                  orders: {url: "jdbc:h2:mem:orders", driver-class-name: org.h2.Driver}
                  reports: {url: "jdbc:h2:mem:reports", driver-class-name: org.h2.Driver}
                """)) {
            assertThat(host.context.getBeansOfType(DataSource.class))
                    .hasSize(2)
                    .allSatisfy(wrapped -> assertThatThrownBy(
                                    () -> wrapped.getConnection().getMetaData())
                            .hasMessageContaining("@Transactional"));

            HttpResponse<String> board = host.get("/test-runs/api/board", RunningHost.TOKEN);
            assertThat(board.statusCode()).isEqualTo(503);
            assertThat(board.body()).contains("needs PostgreSQL", "this database is H2");

            assertThatThrownBy(() -> new MicronautDataSources(host.context).find(null))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(
                            "several DataSources. Set runboard.jdbc.data-source to one of [orders, reports]");
        }
    }
}
