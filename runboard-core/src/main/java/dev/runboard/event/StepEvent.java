package dev.runboard.event;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import dev.runboard.model.Required;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.model.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened to one step of a test's latest attempt. */
public sealed interface StepEvent extends TestEvent {

    /** The publisher's own id for the step, unique within the attempt. */
    long step();

    /**
     * The step is planned. A parent is declared before its children, and siblings in their order.
     *
     * @param call the innermost {@link HelperCalled} that declared it
     */
    record StepDeclared(
            long test,
            long step,
            @Nullable Long parent,
            StepKind kind,
            @Nullable String keyword,
            String name,
            @Nullable SourcePointer source,
            @Nullable Long call)
            implements StepEvent {
        public StepDeclared {
            Required.field("kind", kind);
            Required.field("name", name);
        }

        public StepDeclared(
                long test,
                long step,
                @Nullable Long parent,
                StepKind kind,
                @Nullable String keyword,
                String name,
                @Nullable SourcePointer source) {
            this(test, step, parent, kind, keyword, name, source, null);
        }
    }

    /** The step begins. */
    record StepStarted(long test, long step) implements StepEvent {}

    /**
     * The step ends, or never will begin.
     *
     * @param failure only on the step where it arose, not on its parents
     * @param reason why it was not reached, skipped or cancelled
     */
    record StepFinished(
            long test,
            long step,
            StepStatus status,
            @Nullable JsonNode result,
            @Nullable Failure failure,
            @Nullable String reason)
            implements StepEvent {
        public StepFinished {
            Required.field("status", status);
            if (status == StepStatus.PLANNED || status == StepStatus.RUNNING) {
                throw new IllegalArgumentException("a step cannot finish as planned or running");
            }
        }
    }

    /** The step asked for the value of step {@code from}. Repeats add nothing. */
    record ValueRead(long test, long step, long from) implements StepEvent {}

    /**
     * The step compared something.
     *
     * @param check the publisher's own id, unique within the step; a later event with the same id replaces this one
     */
    record Checked(long test, long step, long check, Verdict verdict, Comparison comparison) implements StepEvent {
        public Checked {
            Required.field("verdict", verdict);
            Required.field("comparison", comparison);
        }
    }

    /** The step passed a progress point. */
    record CheckpointPassed(
            long test, long step, String name, @Nullable JsonNode value) implements StepEvent {
        public CheckpointPassed {
            Required.field("name", name);
        }
    }

    /** The step took one of several ways. */
    record BranchTaken(long test, long step, String name, List<String> candidates, String taken) implements StepEvent {
        public BranchTaken {
            Required.field("name", name);
            Required.field("taken", taken);
            candidates = Required.list("candidates", candidates);
        }
    }

    /** The step kept a labelled value. */
    record Noted(
            long test, long step, String label, @Nullable JsonNode value) implements StepEvent {
        public Noted {
            Required.field("label", label);
        }
    }
}
