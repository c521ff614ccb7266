package dev.runboard.cli.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutputTailTest {
    @Test
    void ofAFloodOnlyTheLastWholeLinesAreKept() {
        String flood = IntStream.range(0, 100_000)
                .mapToObj(line -> "zeile " + line + " ü")
                .collect(Collectors.joining("\n"));
        String kept = new OutputTail(new ByteArrayInputStream(flood.getBytes(UTF_8))).lastWords();
        assertThat(kept).startsWith("zeile ").hasSizeBetween(7_000, 8_192);
        assertThat(flood.endsWith(kept)).isTrue();
    }
}
