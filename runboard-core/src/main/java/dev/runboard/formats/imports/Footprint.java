package dev.runboard.formats.imports;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An estimate of the heap that a run takes once it is loaded, so that one too large is refused before it is stored. */
final class Footprint {
    private static final int EVENT = 16;
    private static final int ENTITY = 200;
    private static final int FAILURE = 600;

    private final long room;
    private long bytes;
    private List<String> lastPath = List.of();

    Footprint(long room) {
        this.room = room;
    }

    void add(RunEvent event) {
        add(EVENT);
        if (event instanceof TestDeclared test) {
            add(ENTITY + of(test.name()) + of(test.identity()) + of(test.description()) + of(test.variant()));
            if (test.parameters() != null) {
                test.parameters().forEach((name, value) -> add(ENTITY + of(name) + of(value)));
            }
            test.tags().forEach(tag -> add(EVENT + of(tag)));
            if (!test.path().equals(lastPath)) {
                lastPath = test.path();
                add(ENTITY);
                lastPath.forEach(group -> add(of(group)));
            }
        } else if (event instanceof FaultRaised fault) {
            add(of(fault.name()) + of(fault.failure()));
        } else if (event instanceof RunEvent.BuildEnded end) {
            add(ENTITY + of(end.build()) + (end.fault() == null ? 0 : of(end.fault())));
        } else if (event instanceof RunEvent.ModuleJoined joined) {
            add(ENTITY + of(joined.module()) + of(joined.build()));
            joined.modules().forEach(module -> add(ENTITY + of(module)));
        } else if (event instanceof AttemptFinished end && (end.failure() != null || end.reason() != null)) {
            add(FAILURE);
        }
    }

    void add(long more) {
        bytes += more;
        if (bytes > room) {
            throw Unreadable.tooLargeForHeap(
                    "the run would take more than " + room / Limits.MEGABYTE + " MB of memory");
        }
    }

    private static long of(Failure failure) {
        return FAILURE + of(failure.message()) + of(failure.stack());
    }

    private static long of(@Nullable String text) {
        return text == null ? 0 : 2L * text.length();
    }
}
