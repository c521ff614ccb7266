package dev.runboard.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.event.Envelope;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static final String HEADER = "{\"format\":\"runboard\",\"version\":1}\n";
    private static final String EVENT = "{\"type\":\"attemptStarted\",\"test\":1}";

    private static String compact(int n) {
        return "{\"seq\":0,\"publisher\":\"p\",\"n\":" + n + ",\"at\":1,\"event\":" + EVENT + "}\n";
    }

    private static String spaced(int n) {
        return compact(n).replace(":", ": ");
    }

    private static Batch read(String lines) {
        return Batch.read(lines.getBytes(UTF_8));
    }

    @Test
    void linesOfBothFormsKeepTheirOrderAndOnlyCompactOnesTheirBytes() {
        Batch batch = read(HEADER + compact(1) + spaced(2) + "\n" + spaced(3) + compact(4)
                + compact(5).strip());

        assertThat(batch.events()).extracting(Envelope::n).containsExactly(1L, 2L, 3L, 4L, 5L);
        byte[] json = EVENT.getBytes(UTF_8);
        assertThat(IntStream.range(0, 5).mapToObj(batch::jsonOf)).containsExactly(json, null, null, json, json);
    }

    @Test
    void aFaultIsPlacedInTheWholeBatch() {
        String good = HEADER + spaced(1) + compact(2) + compact(3) + spaced(4);

        assertThatThrownBy(() -> read(good + "{!}\n" + compact(5)))
                .hasMessageStartingWith("Line 6:")
                .hasMessageContaining("(at byte " + (good.length() + 1) + ")");
        assertThatThrownBy(() -> read(good + compact(0))).hasMessageStartingWith("Line 6: \"n\" must count from 1");
    }
}
