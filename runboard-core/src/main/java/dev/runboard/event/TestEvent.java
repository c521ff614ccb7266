package dev.runboard.event;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.OutputKind;
import dev.runboard.model.PauseCause;
import dev.runboard.model.Required;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.TouchKind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened to one test. */
public sealed interface TestEvent extends RunEvent
        permits TestEvent.TestDeclared,
                TestEvent.AttemptStarted,
                TestEvent.Paused,
                TestEvent.Resumed,
                TestEvent.AttemptFinished,
                TestEvent.Logged,
                TestEvent.Reported,
                TestEvent.Attached,
                TestEvent.SourceCaptured,
                TestEvent.Bound,
                TestEvent.Touched,
                TestEvent.HelperCalled,
                StepEvent {

    /** The publisher's own id for the test. */
    long test();

    /**
     * The test is part of the run, and has no result yet.
     *
     * @param path the names of the groups above it, outermost first
     * @param variant tells apart the tests that one scenario gives, which share its identity
     * @param parameters the values that it runs with, as text
     */
    record TestDeclared(
            long test,
            String identity,
            List<String> path,
            String name,
            @Nullable String description,
            List<String> tags,
            @Nullable String variant,
            @Nullable Map<String, String> parameters)
            implements TestEvent {
        public TestDeclared {
            Required.field("identity", identity);
            Required.field("name", name);
            path = Required.list("path", path);
            tags = Required.list("tags", tags);
            parameters = Required.texts("parameters", parameters);
        }

        public TestDeclared(
                long test,
                String identity,
                List<String> path,
                String name,
                @Nullable String description,
                List<String> tags) {
            this(test, identity, path, name, description, tags, null, null);
        }
    }

    /** A go at the test begins. Step events belong to the latest attempt. */
    record AttemptStarted(long test) implements TestEvent {}

    /**
     * A debug run is held at a step.
     *
     * @param number counts the run's pauses from 1
     * @param until when the run is stopped, unless the pause is ended or extended
     */
    record Paused(long test, long step, String title, long number, PauseCause cause, long until) implements TestEvent {
        public Paused {
            Required.field("title", title);
            Required.field("cause", cause);
        }
    }

    /** The pause is over. */
    record Resumed(long test) implements TestEvent {}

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

    /**
     * A line of the test's log or, with a stream, any number of lines that it printed.
     *
     * @param level such as WARN, on a line that the application logged
     * @param logger the name of the application's logger
     */
    record Logged(
            long test,
            @Nullable Long step,
            String text,
            @Nullable OutputKind stream,
            @Nullable String level,
            @Nullable String logger)
            implements TestEvent {
        public Logged {
            Required.field("text", text);
        }

        public Logged(long test, @Nullable Long step, String text, @Nullable OutputKind stream) {
            this(test, step, text, stream, null, null);
        }

        public Logged(long test, @Nullable Long step, String text) {
            this(test, step, text, null);
        }

        /** Runboard's own word about something that it could not record. */
        public static Logged warning(long test, @Nullable Long step, String text) {
            return new Logged(test, step, text, null, "WARN", null);
        }
    }

    /**
     * A method or function of the user's begins to declare steps. It precedes the first of them.
     *
     * @param call the publisher's own id, unique within the attempt
     * @param parent the step that its steps are under
     * @param caller the call that this one is part of, where that is under the same parent
     * @param source a line in the helper
     */
    record HelperCalled(
            long test,
            long call,
            @Nullable Long parent,
            @Nullable Long caller,
            String name,
            @Nullable SourcePointer source,
            @Nullable SourcePointer calledAt)
            implements TestEvent {
        public HelperCalled {
            Required.field("name", name);
        }
    }

    /** The test kept a labelled value outside any step, such as a report entry. */
    record Reported(long test, String label, @Nullable JsonNode value) implements TestEvent {
        public Reported {
            Required.field("label", label);
        }
    }

    /**
     * The test left a file.
     *
     * @param file the name under which its bytes are sent, unique in the run
     */
    record Attached(
            long test,
            @Nullable Long step,
            String name,
            @Nullable String mediaType,
            long size,
            String file) implements TestEvent {
        public Attached {
            Required.field("name", name);
            Required.field("file", file);
            if (!isFileName(file)) {
                throw new IllegalArgumentException(
                        "\"file\" must be up to 80 letters, digits, \"-\" and \"_\", and may end like \".png\"");
            }
        }

        /** The same file, with the size that masking has left it. */
        public Attached withSize(long stored) {
            return new Attached(test, step, name, mediaType, stored, file);
        }

        /** What stands in the log in place of a file that was refused or lost. */
        public static Logged notKept(long test, @Nullable Long step, String name, String why) {
            return Logged.warning(test, step, "The attachment \"" + name + "\" was not kept: " + why);
        }

        /** It becomes a file name and a path segment, so it is plain. */
        public static boolean isFileName(String file) {
            return file.matches("[A-Za-z0-9_-]{1,80}(\\.[a-z0-9]{1,8})?");
        }
    }

    /**
     * The test specifies a slice of an Event Model. It follows the test's declaration.
     *
     * @param model absent to leave the choice to the board
     */
    record Bound(long test, @Nullable String model, String slice) implements TestEvent {
        public Bound {
            Required.field("slice", slice);
        }
    }

    /**
     * The test caused a command or an event.
     *
     * @param acting it happened in the act that the test specifies, not while setting up, checking or cleaning up
     */
    record Touched(
            long test,
            @Nullable Long step,
            TouchKind kind,
            String name,
            @Nullable String fullName,
            boolean acting) implements TestEvent {
        public Touched {
            Required.field("kind", kind);
            Required.field("name", name);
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
