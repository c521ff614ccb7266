package dev.runboard.engine;

import static dev.runboard.engine.Recording.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Failure;
import dev.runboard.scenario.defined.DefinedExpectation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private record Order(List<Map<String, Integer>> lines) {}

    @Test
    void longListsAreToldApartByTheirFirstDifferingItem() {
        List<Integer> expected = IntStream.range(0, 150).boxed().toList();
        Failure failure = step(t -> t.check(
                        "ids",
                        expected,
                        expected.stream().map(n -> n == 120 ? -1 : n).toList()))
                .failure();

        assertThat(failure.message()).isEqualTo("ids: expected 120 at [120], got -1");
        assertThat(failure.hint()).isEqualTo("They first differ at [120].");
        assertThat(hint(expected, expected.subList(0, 149)))
                .endsWith("the expected size is 150 and the actual size is 149.");
    }

    @Test
    void theHintGivesThePathThroughRecordsListsAndMaps() {
        assertThat(hint(new Order(List.of(Map.of("fee", 1))), new Order(List.of(Map.of("fee", 2)))))
                .isEqualTo("They first differ at lines[0].fee.");
        assertThat(hint(Map.of("fee", 1), Map.of())).isEqualTo("They first differ at fee, where the entry is missing.");
        assertThat(hint(Map.of(), Map.of("fee", 1))).isEqualTo("They first differ at fee, where the entry is extra.");
    }

    @Test
    void onlyCharactersThatCannotBeSeenAreNamed() {
        assertThat(hint("a b", "a\u00a0b"))
                .isEqualTo(
                        "They first differ at index 1, where expected has U+0020 SPACE and actual has U+00A0 NO-BREAK SPACE.");
        assertThat(hint("QUJD".repeat(2100), "QUJE".repeat(2100))).isEqualTo("They first differ at index 3.");
        assertThat(hint("yes", "no")).isNull();
    }

    @Test
    void comparingSetsTakesAFewComparisonsPerItem() {
        var comparisons = new AtomicLong();
        record Item(int id, AtomicLong comparisons) {
            @Override
            public boolean equals(Object other) {
                comparisons.incrementAndGet();
                return other instanceof Item item && item.id == id;
            }

            @Override
            public int hashCode() {
                return id;
            }
        }
        Function<IntStream, Set<Item>> items =
                ids -> ids.mapToObj(id -> new Item(id, comparisons)).collect(Collectors.toSet());

        assertThat(DefinedExpectation.is(items.apply(IntStream.range(0, 5_000)))
                        .isMetBy(items.apply(IntStream.rangeClosed(0, 5_000).filter(id -> id != 4_999))))
                .isFalse();
        assertThat(comparisons).hasValueLessThan(50_000);
    }

    private static String hint(Object expected, Object actual) {
        return step(t -> t.check("value", expected, actual)).failure().hint();
    }
}
