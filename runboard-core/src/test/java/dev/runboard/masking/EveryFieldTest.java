package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.fixtures.Planted;
import dev.runboard.json.EveryEvent;
import dev.runboard.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class EveryFieldTest {
    private final EventMasker masker = new Masking(List.of(), List.of("hunter2")).newMasker();

    @Test
    void aSecretInAnyOneTextOfAnEventIsMaskedAndTheJsonThatItCameAsIsDropped() {
        int texts = 0;
        for (Envelope envelope : EveryEvent.with(Planted.everywhere("§"))) {
            String json = new String(Json.write(envelope.event()), UTF_8);
            for (int at = json.indexOf('§'); at >= 0; at = json.indexOf('§', at + 1), texts++) {
                byte[] sent = (json.substring(0, at) + "hunter2" + json.substring(at + 1)).getBytes(UTF_8);

                EventMasker.Masked masked = masker.mask(Json.read(sent, RunEvent.class), sent);

                assertThat(new String(masked.json(), UTF_8))
                        .isEqualTo(json.substring(0, at) + Masking.MASK + json.substring(at + 1));
                assertThat(Json.write(masked.event())).isEqualTo(masked.json());
            }
        }
        assertThat(texts).isGreaterThan(100);
    }

    @Test
    void aTextThatWasHarmlessIsMaskedOnceItIsKnownAsASecret() {
        Logged line = new Logged(1, null, "s3cret-value");
        byte[] sent = Json.write(line);
        assertThat(masker.mask(line, sent).json()).isSameAs(sent);

        masker.mask(new Logged(1, null, "password=s3cret-value"));

        assertThat(masker.mask(line, sent).event()).isEqualTo(new Logged(1, null, Masking.MASK));
    }
}
