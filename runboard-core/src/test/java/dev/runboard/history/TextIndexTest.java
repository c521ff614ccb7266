package dev.runboard.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextIndexTest {
    @Test
    void wordsThatBeginAlikeAreFoundTogetherUntilOneOfThemChanges() {
        TextIndex index = new TextIndex();
        IntStream.range(0, 200).forEach(slot -> index.add(Set.of("build-" + (1000 + slot)), slot));
        assertThat(index.find("ild-1").cardinality()).isEqualTo(200);
        assertThat(index.find("d-10").cardinality()).isEqualTo(100);

        index.remove(Set.of("build-1007"), 7);
        index.add(Set.of("build-1007"), 300);
        index.add(Set.of("build-1070"), 301);

        assertThat(index.find("ild-1").stream()).hasSize(201).contains(300, 301).doesNotContain(7);
    }
}
