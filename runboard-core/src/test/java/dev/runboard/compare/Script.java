package dev.runboard.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Lane;
import dev.runboard.model.Origin;
import dev.runboard.model.Outcome;
import dev.runboard.triage.TestKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run of the suite "shop", written test by test. */
final class Script {
    private final List<RunEvent> events = new ArrayList<>();
    private final List<Long> times = new ArrayList<>();
    private final List<String> publishers = new ArrayList<>();
    private String publisher = "p";
    private long now;
    private long ids;

    String suite = "shop";

    @Nullable
    String branch = "main";

    String environment = "ci";
    String via = "ide";
    String module = "core";
    boolean partial;

    @Nullable
    String commit;
    /** How long before its import it ran. */
    Duration age = Duration.ZERO;

    Script with(Consumer<Script> change) {
        change.accept(this);
        return this;
    }

    Script passes(String... identities) {
        Stream.of(identities).forEach(identity -> test(identity, Outcome.PASSED));
        return this;
    }

    Script fails(String identity, String message) {
        return test(new TestKey(identity, null, null), Outcome.FAILED, 1, message);
    }

    Script test(String identity, Outcome outcome) {
        return test(new TestKey(identity, null, null), outcome, 1, "broke");
    }

    Script test(TestKey key, Outcome outcome, long millis, String message) {
        add(new TestDeclared(
                ++ids,
                key.identity(),
                List.of(module),
                key.identity(),
                null,
                List.of(),
                key.variant(),
                key.parameters()));
        List<AttemptStatus> attempts = switch (outcome) {
            case PASSED -> List.of(AttemptStatus.PASSED);
            case PASSED_ON_RETRY -> List.of(AttemptStatus.FAILED, AttemptStatus.PASSED);
            case FAILED -> List.of(AttemptStatus.FAILED);
            case SKIPPED -> List.of(AttemptStatus.SKIPPED);
            case NO_RESULT, RUNNING -> List.of();
        };
        for (AttemptStatus status : attempts) {
            add(new AttemptStarted(ids));
            now += millis;
            add(new AttemptFinished(
                    ids,
                    status,
                    status == AttemptStatus.FAILED ? Failure.of(FailureKind.ERROR, message) : null,
                    null,
                    false));
        }
        return this;
    }

    /** The tests of a module, in a lane of their own. */
    Script inModule(String name, Consumer<Script> tests) {
        module = name;
        publisher = name;
        add(new RunEvent.LaneOpened(Lane.prefixFor(name) + "pid 1", null, null, 0))
                .with(tests)
                .add(new RunEvent.LaneClosed());
        publisher = "p";
        return this;
    }

    Script fault(String name) {
        return add(new FaultRaised(++ids, name, Failure.of(FailureKind.ERROR, "no database")));
    }

    Script add(RunEvent event) {
        events.add(event);
        times.add(now);
        publishers.add(publisher);
        return this;
    }

    void to(TestConsole console, String id) {
        add(new RunSealed()).leaveOpen(console, id);
    }

    void leaveOpen(TestConsole console, String id) {
        console.clock.advance(Duration.ofSeconds(1));
        events.add(
                0,
                new RunOpened(
                        suite,
                        environment,
                        new Origin(via, "test", null, age.isZero() ? null : Long.valueOf(console.clock.millis())),
                        false,
                        new Checkout("acme/shop", null, branch, commit),
                        null,
                        partial,
                        false));
        times.add(0, 0L);
        publishers.add(0, "p");
        Map<String, Integer> sent = new HashMap<>();
        StringBuilder batch = new StringBuilder();
        for (int i = 0; i < events.size(); i++) {
            Envelope line = new Envelope(
                    0,
                    publishers.get(i),
                    sent.merge(publishers.get(i), 1, Integer::sum),
                    console.clock.millis() - age.toMillis() + times.get(i),
                    events.get(i));
            batch.append(new String(Json.write(line), UTF_8)).append('\n');
        }
        assertThat(console.post("/api/runs/" + id + "/events", batch.toString()).status())
                .isEqualTo(200);
    }
}
