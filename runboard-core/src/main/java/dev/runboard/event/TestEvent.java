package dev.runboard.event;

import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened to one test. */
public sealed interface TestEvent extends RunEvent
        permits TestEvent.TestDeclared,
                TestEvent.AttemptStarted,
                TestEvent.AttemptFinished,
                TestEvent.Logged,
                TestEvent.SourceCaptured,
                StepEvent {

    /** The publisher's own id for the test. */
    long test();

    /**
     * The test is part of the run, and has no result yet.
     *
     * @param path the names of the groups above it, outermost first
     */
    record TestDeclared(
            long test,
            String identity,
            List<String> path,
            String name,
            @Nullable String description,
            List<String> tags) implements TestEvent {
        public TestDeclared {
            Required.field("identity", identity);
            Required.field("name", name);
            path = Required.list("path", path);
            tags = Required.list("tags", tags);
        }
    }

    /** A go at the test begins. Step events belong to the latest attempt. */
    record AttemptStarted(long test) implements TestEvent {}

    /**
     * A go at the test ends. With no attempt open, it is a whole attempt that took no time, as for a skipped test.
     *
     * @param reason why it was skipped or cancelled
     * @param willRetry another attempt follows, so the test stays running
     */
    record AttemptFinished(
            long test,
            AttemptStatus status,
            @Nullable Failure failure,
            @Nullable String reason,
            boolean willRetry) implements TestEvent {
        public AttemptFinished {
            Required.field("status", status);
            if (status == AttemptStatus.RUNNING) {
                throw new IllegalArgumentException("an attempt cannot finish as running");
            }
        }
    }

    /** A line of the test's log. */
    record Logged(long test, @Nullable Long step, String text) implements TestEvent {
        public Logged {
            Required.field("text", text);
        }
    }

    /** Lines around a place that the test points to. */
    record SourceCaptured(long test, String file, int firstLine, List<String> lines) implements TestEvent {
        public SourceCaptured {
            Required.field("file", file);
            lines = Required.list("lines", lines);
        }
    }
}
