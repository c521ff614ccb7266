package dev.runboard.event;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.runboard.model.Failure;
import dev.runboard.model.Origin;
import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/** Something that happened in a run. The events nested here concern the whole run; {@link TestEvent} has the rest. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = RunEvent.RunOpened.class, name = "runOpened"),
    @JsonSubTypes.Type(value = RunEvent.RunStarted.class, name = "runStarted"),
    @JsonSubTypes.Type(value = RunEvent.CancelRequested.class, name = "cancelRequested"),
    @JsonSubTypes.Type(value = RunEvent.RunSealed.class, name = "runSealed"),
    @JsonSubTypes.Type(value = RunEvent.RunOrphaned.class, name = "runOrphaned"),
    @JsonSubTypes.Type(value = RunEvent.RunRevived.class, name = "runRevived"),
    @JsonSubTypes.Type(value = RunEvent.LaneOpened.class, name = "laneOpened"),
    @JsonSubTypes.Type(value = RunEvent.LaneClosed.class, name = "laneClosed"),
    @JsonSubTypes.Type(value = RunEvent.FaultRaised.class, name = "faultRaised"),
    @JsonSubTypes.Type(value = RunEvent.FaultCleared.class, name = "faultCleared"),
    @JsonSubTypes.Type(value = TestEvent.TestDeclared.class, name = "testDeclared"),
    @JsonSubTypes.Type(value = TestEvent.AttemptStarted.class, name = "attemptStarted"),
    @JsonSubTypes.Type(value = TestEvent.AttemptFinished.class, name = "attemptFinished"),
    @JsonSubTypes.Type(value = TestEvent.Logged.class, name = "logged"),
    @JsonSubTypes.Type(value = TestEvent.SourceCaptured.class, name = "sourceCaptured"),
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
                RunEvent.RunSealed,
                RunEvent.RunOrphaned,
                RunEvent.RunRevived,
                RunEvent.LaneOpened,
                RunEvent.LaneClosed,
                RunEvent.FaultRaised,
                RunEvent.FaultCleared,
                TestEvent {

    /**
     * The first event of a run. Only the first one counts, so every process of a joint run may send it.
     *
     * @param queued the run is a request to this application's queue, and waits for {@link RunStarted}
     */
    record RunOpened(
            String suite,
            @Nullable String environment,
            @Nullable Origin origin,
            boolean queued) implements RunEvent {
        public RunOpened {
            Required.field("suite", suite);
        }
    }

    /** A queued run got its slot. */
    record RunStarted() implements RunEvent {}

    /** A stored command: the run's owner stops the work and then seals the run. */
    record CancelRequested(String reason) implements RunEvent {
        public CancelRequested {
            Required.field("reason", reason);
        }
    }

    /** The run is over, and its log takes nothing more. */
    record RunSealed() implements RunEvent {}

    /** The board has stopped hearing from the run. */
    record RunOrphaned(String reason) implements RunEvent {
        public RunOrphaned {
            Required.field("reason", reason);
        }
    }

    /** An orphan spoke again. */
    record RunRevived() implements RunEvent {}

    /** The publisher begins its share. A lane that is still open when the run is sealed was lost. */
    record LaneOpened(String name) implements RunEvent {
        public LaneOpened {
            Required.field("name", name);
        }
    }

    /** The publisher has sent all that it had. */
    record LaneClosed() implements RunEvent {}

    /** Something failed outside any test. */
    record FaultRaised(long fault, String name, Failure failure) implements RunEvent {
        public FaultRaised {
            Required.field("name", name);
            Required.field("failure", failure);
        }
    }

    /** What failed outside any test has worked on a retry. */
    record FaultCleared(long fault) implements RunEvent {}
}
