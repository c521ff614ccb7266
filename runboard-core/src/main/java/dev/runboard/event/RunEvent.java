package dev.runboard.event;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.Checkout;
import dev.runboard.model.DebugCommand;
import dev.runboard.model.DebugOptions;
import dev.runboard.model.Failure;
import dev.runboard.model.Origin;
import dev.runboard.model.ProcessRef;
import dev.runboard.model.Release;
import dev.runboard.model.Required;
import dev.runboard.model.RunnerRef;
import dev.runboard.model.SourceFile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened in a run. The events nested here concern the whole run; {@link TestEvent} has the rest. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = RunEvent.RunOpened.class, name = "runOpened"),
    @JsonSubTypes.Type(value = RunEvent.RunStarted.class, name = "runStarted"),
    @JsonSubTypes.Type(value = RunEvent.CancelRequested.class, name = "cancelRequested"),
    @JsonSubTypes.Type(value = RunEvent.DebugRequested.class, name = "debugRequested"),
    @JsonSubTypes.Type(value = RunEvent.RunSealed.class, name = "runSealed"),
    @JsonSubTypes.Type(value = RunEvent.RunSettled.class, name = "runSettled"),
    @JsonSubTypes.Type(value = RunEvent.RunOrphaned.class, name = "runOrphaned"),
    @JsonSubTypes.Type(value = RunEvent.RunRevived.class, name = "runRevived"),
    @JsonSubTypes.Type(value = RunEvent.LaneOpened.class, name = "laneOpened"),
    @JsonSubTypes.Type(value = RunEvent.LaneClosed.class, name = "laneClosed"),
    @JsonSubTypes.Type(value = RunEvent.Heartbeat.class, name = "heartbeat"),
    @JsonSubTypes.Type(value = RunEvent.LaneLost.class, name = "laneLost"),
    @JsonSubTypes.Type(value = RunEvent.LaneRevived.class, name = "laneRevived"),
    @JsonSubTypes.Type(value = RunEvent.ModuleJoined.class, name = "moduleJoined"),
    @JsonSubTypes.Type(value = RunEvent.BuildEnded.class, name = "buildEnded"),
    @JsonSubTypes.Type(value = RunEvent.FaultRaised.class, name = "faultRaised"),
    @JsonSubTypes.Type(value = RunEvent.FaultCleared.class, name = "faultCleared"),
    @JsonSubTypes.Type(value = RunEvent.SourceKept.class, name = "sourceKept"),
    @JsonSubTypes.Type(value = TestEvent.TestDeclared.class, name = "testDeclared"),
    @JsonSubTypes.Type(value = TestEvent.AttemptStarted.class, name = "attemptStarted"),
    @JsonSubTypes.Type(value = TestEvent.Paused.class, name = "paused"),
    @JsonSubTypes.Type(value = TestEvent.Resumed.class, name = "resumed"),
    @JsonSubTypes.Type(value = TestEvent.AttemptFinished.class, name = "attemptFinished"),
    @JsonSubTypes.Type(value = TestEvent.Logged.class, name = "logged"),
    @JsonSubTypes.Type(value = TestEvent.Reported.class, name = "reported"),
    @JsonSubTypes.Type(value = TestEvent.Attached.class, name = "attached"),
    @JsonSubTypes.Type(value = TestEvent.SourceCaptured.class, name = "sourceCaptured"),
    @JsonSubTypes.Type(value = TestEvent.Bound.class, name = "bound"),
    @JsonSubTypes.Type(value = TestEvent.Touched.class, name = "touched"),
    @JsonSubTypes.Type(value = TestEvent.HelperCalled.class, name = "helperCalled"),
    @JsonSubTypes.Type(value = StepEvent.StepDeclared.class, name = "stepDeclared"),
    @JsonSubTypes.Type(value = StepEvent.StepStarted.class, name = "stepStarted"),
    @JsonSubTypes.Type(value = StepEvent.StepFinished.class, name = "stepFinished"),
    @JsonSubTypes.Type(value = StepEvent.ValueRead.class, name = "valueRead"),
    @JsonSubTypes.Type(value = StepEvent.Checked.class, name = "checked"),
    @JsonSubTypes.Type(value = StepEvent.CheckpointPassed.class, name = "checkpointPassed"),
    @JsonSubTypes.Type(value = StepEvent.BranchTaken.class, name = "branchTaken"),
    @JsonSubTypes.Type(value = StepEvent.Noted.class, name = "noted")
})
public sealed interface RunEvent
        permits RunEvent.RunOpened,
                RunEvent.RunStarted,
                RunEvent.CancelRequested,
                RunEvent.DebugRequested,
                RunEvent.RunSealed,
                RunEvent.RunSettled,
                RunEvent.RunOrphaned,
                RunEvent.RunRevived,
                RunEvent.LaneOpened,
                RunEvent.LaneClosed,
                RunEvent.Heartbeat,
                RunEvent.LaneLost,
                RunEvent.LaneRevived,
                RunEvent.ModuleJoined,
                RunEvent.BuildEnded,
                RunEvent.FaultRaised,
                RunEvent.FaultCleared,
                RunEvent.SourceKept,
                TestEvent {

    /**
     * The first event of a run. Only the first one counts, so every process of a joint run may send it.
     *
     * @param queued the run is a request to this application's queue, and waits for {@link RunStarted}
     * @param partial only some of the suite's tests were selected
     * @param joint further builds may join the run, so the board lingers even when those that it knows have ended
     * @param release the build of the application that is tested
     * @param variant the one that was asked for
     * @param collection the id of the collection that was asked for
     * @param parameters the values that were asked for, as text
     * @param debug present if the run can pause
     * @param runner present if the queue has a resident runner execute it
     */
    record RunOpened(
            String suite,
            @Nullable String environment,
            @Nullable Origin origin,
            boolean queued,
            @Nullable Checkout checkout,
            @Nullable String tag,
            boolean partial,
            boolean joint,
            @Nullable Release release,
            @Nullable String variant,
            @Nullable String collection,
            @Nullable Map<String, String> parameters,
            @Nullable DebugOptions debug,
            @Nullable RunnerRef runner)
            implements RunEvent {
        public RunOpened {
            Required.field("suite", suite);
            parameters = Required.texts("parameters", parameters);
        }

        public RunOpened(
                String suite,
                @Nullable String environment,
                @Nullable Origin origin,
                boolean queued,
                @Nullable Checkout checkout,
                @Nullable String tag,
                boolean partial,
                boolean joint) {
            this(suite, environment, origin, queued, checkout, tag, partial, joint, null, null, null, null, null, null);
        }

        public RunOpened(String suite, @Nullable String environment, @Nullable Origin origin, boolean queued) {
            this(suite, environment, origin, queued, null, null, false, false);
        }
    }

    /**
     * A queued run got its slot.
     *
     * @param replica the name of the replica that executes it; absent with the file store
     */
    record RunStarted(@Nullable String replica) implements RunEvent {}

    /** A stored command: the run's owner stops the work and then seals the run. */
    record CancelRequested(String reason) implements RunEvent {
        public CancelRequested {
            Required.field("reason", reason);
        }
    }

    /**
     * A stored command, which the owner of a debug run obeys.
     *
     * @param until the new end of a pause that it extends
     */
    record DebugRequested(DebugCommand command, @Nullable Long until) implements RunEvent {
        public DebugRequested {
            Required.field("command", command);
        }
    }

    /** The run is over, and its log takes nothing more. */
    record RunSealed() implements RunEvent {}

    /** The board has seen the run's build end. The run has its verdict, but a late publisher revives it. */
    record RunSettled() implements RunEvent {}

    /** The board has stopped hearing from the run. */
    record RunOrphaned(String reason) implements RunEvent {
        public RunOrphaned {
            Required.field("reason", reason);
        }
    }

    /** An orphan, or a settled run, spoke again. */
    record RunRevived() implements RunEvent {}

    /**
     * The publisher begins its share. A lane that is still open when the run ends was lost.
     *
     * @param process the publisher's own; a board on its machine sees at once when it dies
     * @param build the process that starts the run's workers; a board on its machine settles the run when it ends
     * @param lingerSeconds how long a board that cannot watch the build waits for another lane, once none is open;
     *     with none, it waits for {@link RunSealed}
     */
    record LaneOpened(
            String name,
            @Nullable ProcessRef process,
            @Nullable ProcessRef build,
            int lingerSeconds) implements RunEvent {
        public LaneOpened {
            Required.field("name", name);
        }

        public LaneOpened(String name) {
            this(name, null, null, 0);
        }
    }

    /** The publisher has sent all that it had. */
    record LaneClosed() implements RunEvent {}

    /**
     * The publisher is still there.
     *
     * @param peakMemory in bytes
     * @param stalledTest the publisher's id of a running test that has taken too long
     * @param stalledAt the stack of that test's thread
     */
    record Heartbeat(
            @Nullable Long peakMemory,
            @Nullable Long stalledTest,
            @Nullable String stalledAt) implements RunEvent {}

    /**
     * The board has given up on a publisher whose lane is open.
     *
     * @param errorTail the end of its process's standard error, where a runner saw that
     */
    record LaneLost(
            String publisher, String reason, @Nullable String errorTail) implements RunEvent {
        public LaneLost {
            Required.field("publisher", publisher);
            Required.field("reason", reason);
        }

        public LaneLost(String publisher, String reason) {
            this(publisher, reason, null);
        }
    }

    /** The publisher of a lost lane spoke again. */
    record LaneRevived(String publisher) implements RunEvent {
        public LaneRevived {
            Required.field("publisher", publisher);
        }
    }

    /**
     * The publisher runs one module's tests for a build, which may fail or be stopped after it has gone.
     *
     * @param modules all of the build's that have test sources, where that is known
     * @param build present if a {@link BuildEnded} of this name is to follow; without that the run cannot pass
     */
    record ModuleJoined(
            String module, List<String> modules, @Nullable String build) implements RunEvent {
        public ModuleJoined {
            Required.field("module", module);
            modules = Required.list("modules", modules);
        }
    }

    /**
     * The build tool's own verdict. Only the first of each name counts.
     *
     * @param fault why it failed, unless that was only its failed tests
     */
    record BuildEnded(
            String build, boolean failed, @Nullable Failure fault) implements RunEvent {
        public BuildEnded {
            Required.field("build", build);
        }
    }

    /**
     * Something failed outside any test.
     *
     * @param slices those of an Event Model that it, or a test in it, specifies
     */
    record FaultRaised(
            long fault,
            String name,
            Failure failure,
            @Nullable List<Binding> slices) implements RunEvent {
        public FaultRaised {
            Required.field("name", name);
            Required.field("failure", failure);
            slices = slices == null || slices.isEmpty() ? null : Required.list("slices", slices);
        }

        public FaultRaised(long fault, String name, Failure failure) {
            this(fault, name, failure, null);
        }
    }

    /** What failed outside any test has worked on a retry. */
    record FaultCleared(long fault) implements RunEvent {}

    /** A whole file, for all tests of the run. It takes the place of an earlier one of that name; a draft, only of a draft. */
    record SourceKept(SourceFile source) implements RunEvent {
        public SourceKept {
            Required.field("source", source);
        }
    }
}
