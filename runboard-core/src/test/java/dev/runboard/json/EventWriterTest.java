package dev.runboard.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.fixtures.Planted;
import dev.runboard.reducer.RandomLog;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventWriterTest {
    private final EventWriter writer = new EventWriter();

    private void assertWrittenAsByTheMapper(RunEvent event) {
        assertThat(writer.write(event)).isEqualTo(Json.write(event));
    }

    @Test
    void everyEventIsWrittenAsTheMapperWritesIt() {
        Stream.concat(EveryEvent.with(Planted.HOSTILE).stream(), RandomLog.of(1).stream())
                .map(Envelope::event)
                .forEach(this::assertWrittenAsByTheMapper);
    }

    @Test
    void soIsEveryKindOfNumber() {
        assertWrittenAsByTheMapper(new Reported(
                1,
                "numbers",
                JsonNodeFactory.instance
                        .arrayNode()
                        .add(0.1f)
                        .add(Double.NaN)
                        .add(Long.MIN_VALUE)
                        .add(new BigDecimal("12.50"))
                        .add(BigInteger.TEN.pow(30))));
    }

    @Test
    void anEventThatFailsHalfwayLeavesNothingInTheNext() {
        assertThatIllegalArgumentException().isThrownBy(() -> writer.write(new Reported(1, "a", new POJONode("b"))));

        assertWrittenAsByTheMapper(new RunEvent.RunSealed());
    }
}
