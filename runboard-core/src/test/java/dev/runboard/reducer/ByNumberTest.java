package dev.runboard.reducer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Edge;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ByNumberTest {
    @ParameterizedTest
    @ValueSource(longs = {1, -5, Long.MAX_VALUE - 3})
    void itIsAMapInTheOrderOfItsEntriesAcrossPagesAndGaps(long first) {
        ByNumber<Node> nodes = new ByNumber<>();
        Map<Long, Node> expected = new LinkedHashMap<>();
        LongStream.concat(LongStream.range(0, 9_000), LongStream.of(9_002, 9_000, -1, 9_001, 1L << 32))
                .map(offset -> first + offset)
                .forEach(number -> {
                    assertThat(nodes.get(number)).isNull();
                    Node node = new FixedNode(new Edge(number, 0, 0, 0));
                    nodes.put(number, node);
                    expected.put(number, node);
                });

        expected.forEach((number, node) -> assertThat(nodes.get(number)).isSameAs(node));
        assertThat(nodes.all()).isEqualTo(List.copyOf(expected.values()));
    }
}
