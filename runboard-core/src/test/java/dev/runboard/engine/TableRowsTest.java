package dev.runboard.engine;

import static dev.runboard.engine.Recording.step;
import static dev.runboard.scenario.Expectation.atLeast;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.model.RowVerdict;
import dev.runboard.model.TableRow;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.hibernate.proxy.HibernateProxy;
import org.junit.jupiter.api.Test;

class TableRowsTest {
    private record Customer(String name) {}

    private static HibernateProxy proxyOf(Customer loaded) {
        return () -> () -> loaded;
    }

    @Test
    void aProxyRowIsReadOnceItIsLoaded() {
        List<?> expected = List.of(Map.of("name", "Alice"));

        assertThat(step(t -> t.checkTable("rows", expected, List.of(proxyOf(new Customer("Alice")))))
                        .failure())
                .isNull();
        assertThat(step(t -> t.checkTable("rows", expected, List.of(proxyOf(null))))
                        .failure()
                        .message())
                .startsWith("Row 1 of \"rows\" is a Hibernate proxy that is not loaded");
    }

    @Test
    void jsonRowsAreComparedByTheirFields() throws IOException {
        JsonNode rows = new ObjectMapper().readTree("[{\"id\":1,\"tags\":[\"a\"],\"open\":true}]");

        assertThat(step(t -> t.checkTable(
                                "rows", List.of(Map.of("id", 1L, "tags", List.of("a"), "open", true)), rows, "id"))
                        .failure())
                .isNull();
        assertThat(step(t -> t.checkTable("rows", List.of(Map.of("id", 2)), rows))
                        .failure()
                        .message())
                .isEqualTo("rows: 1 row differs");
    }

    @Test
    void numericKeysPairByValue() {
        assertThat(step(t -> t.checkTable(
                                "rows",
                                List.of(Map.of("id", 10), Map.of("id", 0.5)),
                                List.of(Map.of("id", new BigDecimal("0.50")), Map.of("id", new BigDecimal("10.00"))),
                                "id"))
                        .failure())
                .isNull();
    }

    @Test
    void aCellMayHoldAnExpectationUnlessItIsAKey() {
        List<?> expected = List.of(Map.of("id", atLeast(1)), Map.of("id", atLeast(1)));
        List<?> actual = List.of(Map.of("id", 5), Map.of("id", 0));
        List<TableRow> rows = step(t -> t.checkTable("rows", expected, actual))
                .all(Checked.class)
                .get(0)
                .comparison()
                .table()
                .rows();

        assertThat(rows).extracting(TableRow::verdict).containsExactly(RowVerdict.MATCHES, RowVerdict.DIFFERS);
        assertThat(rows.get(1).expected().get("id").asText()).isEqualTo("is at least 1");
        assertThat(step(t -> t.checkTable("rows", expected, actual, "id"))
                        .failure()
                        .message())
                .contains("cannot pair rows up");
    }
}
