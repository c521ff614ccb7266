package dev.runboard.junit.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.json.Json;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.model.AttemptStatus;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogWriterTest {
    private final LogWriter log = new LogWriter("p", PublisherSettings.read(key -> null), List.of());

    private List<String> taken() {
        return new String(log.take(), UTF_8)
                .lines()
                .map(line -> Json.read(line.getBytes(UTF_8), Envelope.class))
                .map(line -> line.n() + " " + line.event().getClass().getSimpleName())
                .toList();
    }

    private void attempt(long test, long from, long to) {
        log.write(new AttemptStarted(test), from);
        log.write(new AttemptFinished(test, AttemptStatus.PASSED, null, null, false), to);
    }

    @Test
    void onlyAnAttemptThatTookNoTimeLosesItsStartAndNoNumberIsSkipped() {
        attempt(1, 5, 5);
        attempt(2, 5, 6);
        log.write(new AttemptStarted(3), 6);
        attempt(4, 6, 6);
        log.write(new AttemptStarted(5), 6);

        assertThat(taken())
                .containsExactly(
                        "1 AttemptFinished",
                        "2 AttemptStarted",
                        "3 AttemptFinished",
                        "4 AttemptStarted",
                        "5 AttemptFinished",
                        "6 AttemptStarted");
    }
}
