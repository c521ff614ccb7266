package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Origin;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A run as a publisher would write it. */
final class Published {
    private static final AtomicLong CLOCK = new AtomicLong(System.currentTimeMillis());

    private final StringBuilder log = new StringBuilder();
    private long events;
    private long tests;

    Published(String suite, @Nullable String commit) {
        add(new RunEvent.RunOpened(
                suite,
                null,
                new Origin("maven", "mvn test", null),
                false,
                new Checkout("acme/shop", null, "main", commit).withEdits(Checkout.NO_EDITS),
                null,
                false,
                false));
    }

    Published add(RunEvent event) {
        log.append(new String(Json.write(new Envelope(0, "p", ++events, CLOCK.incrementAndGet(), event)), UTF_8))
                .append('\n');
        return this;
    }

    /** Each attempt is "passed", "running", or the message that it fails with. */
    Published test(String identity, String... attempts) {
        return declare(identity).attempt(attempts);
    }

    Published specification(String model, String slice, String... attempts) {
        return declare(slice + " works")
                .add(new TestEvent.Bound(tests, model, slice))
                .attempt(attempts);
    }

    private Published declare(String identity) {
        return add(new TestEvent.TestDeclared(++tests, identity, List.of(), identity, null, List.of()));
    }

    private Published attempt(String... attempts) {
        for (String attempt : attempts) {
            add(
                    switch (attempt) {
                        case "running" -> new TestEvent.AttemptStarted(tests);
                        case "passed" -> new TestEvent.AttemptFinished(tests, AttemptStatus.PASSED, null, null, false);
                        default ->
                            new TestEvent.AttemptFinished(
                                    tests,
                                    AttemptStatus.FAILED,
                                    Failure.of(FailureKind.ASSERTION, attempt),
                                    null,
                                    false);
                    });
        }
        return this;
    }

    Published sealed() {
        return add(new RunEvent.RunSealed());
    }

    void to(TestBoard board, String id) throws IOException {
        board.call("runs/" + id + "/events", ndjson());
    }

    String ndjson() {
        return log.toString();
    }
}
