package dev.runboard.eventmodel.served;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Bound;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.TouchKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A build that publishes its tests. The first part of an identity, up to a dot, is its module. */
final class Build {
    final String id;
    private final Remote remote;
    private final List<RunEvent> unsent = new ArrayList<>();
    private long test;

    Build(TestConsole console, String id, RunOpened opened) {
        this.id = id;
        remote = new Remote(console, id, "jvm").send(opened);
    }

    Build add(RunEvent event) {
        unsent.add(event);
        return this;
    }

    Build declare(String identity, String... slices) {
        add(new TestDeclared(
                ++test,
                identity,
                List.of(identity.split("\\.", 2)[0]),
                identity.replaceFirst(".*#", ""),
                null,
                List.of()));
        Stream.of(slices).forEach(slice -> add(new Bound(test, null, slice)));
        return this;
    }

    /** A touch is an event's name, or a command's after "!". One in brackets is outside the act. */
    Build start(String... touches) {
        add(new AttemptStarted(test));
        for (String touch : touches) {
            TouchKind kind = touch.contains("!") ? TouchKind.COMMAND : TouchKind.EVENT;
            add(new Touched(test, null, kind, touch.replaceAll("[!()]", ""), null, !touch.startsWith("(")));
        }
        return this;
    }

    Build finish(AttemptStatus status) {
        return add(new AttemptFinished(test, status, null, status == AttemptStatus.SKIPPED ? "Not yet" : null, false));
    }

    Build passes(String... touches) {
        return start(touches).finish(AttemptStatus.PASSED);
    }

    Build fails(String... touches) {
        return start(touches).finish(AttemptStatus.FAILED);
    }

    /** A class, or a parameterized test, fails as a whole. */
    Build fault(String name, String... slices) {
        return add(new RunEvent.FaultRaised(
                ++test,
                name,
                Failure.of(FailureKind.ERROR, "No data"),
                Stream.of(slices).map(slice -> new Binding(null, slice)).toList()));
    }

    Build send() {
        remote.send(unsent.toArray(RunEvent[]::new));
        unsent.clear();
        return this;
    }

    Build end() {
        return add(new RunSealed()).send();
    }
}
