package dev.runboard.trends;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.TestCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Publishes a run of the suite "till", a minute after the last. */
final class Build {
    private final TestConsole console;
    private final Remote remote;
    private final List<RunEvent> pending = new ArrayList<>();
    private long tests;

    Build(TestConsole console, String id, @Nullable Checkout code, boolean partial) {
        this(console, id, code, partial, "ci");
    }

    Build(TestConsole console, String id, @Nullable Checkout code, boolean partial, String environment) {
        this.console = console;
        console.clock.advance(Duration.ofMinutes(1));
        remote = new Remote(console, id, "p");
        remote.send(new RunEvent.RunOpened("till", environment, null, false, code, null, partial, false));
    }

    static Checkout on(String branch, String commit, @Nullable String edits) {
        return new Checkout("acme/till", null, branch, commit).withEdits(edits);
    }

    /** A letter for each attempt: it passes, fails or is skipped. */
    Build test(String identity, String attempts) {
        pending.add(new TestEvent.TestDeclared(++tests, identity, List.of(), identity, null, List.of()));
        return finish(attempts);
    }

    Build variant(String identity, String variant, int millis, String attempts) {
        pending.add(new TestEvent.TestDeclared(
                ++tests, identity, List.of(), TestCase.nameOf(identity, variant), null, List.of(), variant, null));
        finish(attempts.substring(0, attempts.length() - 1));
        pending.add(new TestEvent.AttemptStarted(tests));
        send();
        console.clock.advance(Duration.ofMillis(millis));
        return finish(attempts.substring(attempts.length() - 1)).send();
    }

    private Build finish(String attempts) {
        attempts.chars()
                .forEach(letter -> pending.add(new TestEvent.AttemptFinished(
                        tests,
                        letter == 'p'
                                ? AttemptStatus.PASSED
                                : letter == 'f' ? AttemptStatus.FAILED : AttemptStatus.SKIPPED,
                        letter == 'f'
                                ? Failure.of(FailureKind.ASSERTION, "failed at " + console.clock.instant())
                                : null,
                        null,
                        false)));
        return this;
    }

    Build send(RunEvent... more) {
        pending.addAll(List.of(more));
        remote.send(pending.toArray(RunEvent[]::new));
        pending.clear();
        return this;
    }

    void end() {
        send(new RunEvent.RunSealed());
    }
}
