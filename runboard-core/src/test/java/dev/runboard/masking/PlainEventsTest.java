package dev.runboard.masking;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlainEventsTest {
    private static RunEvent event(Random random) {
        Supplier<String> text = () -> {
            String secret = "s3cret-value-" + random.nextInt(4);
            List<String> texts =
                    List.of("plain", "plain", secret, secret, "password=" + secret, "Bearer a1b2c3", "known", "pin");
            return texts.get(random.nextInt(texts.size()));
        };
        String check = random.nextBoolean() ? null : text.get();
        return switch (random.nextInt(4)) {
            case 0 -> new TestDeclared(1, text.get(), List.of(text.get()), text.get(), text.get(), List.of(text.get()));
            case 1 -> new Logged(1, null, text.get());
            case 2 -> new Reported(1, text.get(), TextNode.valueOf(text.get()));
            default ->
                new AttemptFinished(
                        1,
                        AttemptStatus.FAILED,
                        new Failure(
                                FailureKind.ERROR,
                                text.get(),
                                text.get(),
                                check,
                                null,
                                null,
                                text.get(),
                                null,
                                text.get()),
                        text.get(),
                        false);
        };
    }

    @Property(seed = "1", tries = 100)
    void anEventIsMaskedTheSameWithItsJsonAndWithout(@ForAll long seed) {
        Masking masking = new Masking(List.of(), List.of("known"));
        EventMasker withJson = masking.newMasker();
        EventMasker without = masking.newMasker();
        Random random = new Random(seed);
        for (int i = 0; i < 30; i++) {
            RunEvent event = event(random);
            assertThat(without.masked(event)).isEqualTo(withJson.mask(event).event());
        }
    }
}
