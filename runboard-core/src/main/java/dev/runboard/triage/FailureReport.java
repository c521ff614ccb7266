package dev.runboard.triage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import dev.runboard.model.Outcome;
import dev.runboard.model.SourceExcerpt;
import dev.runboard.model.StepStatus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One failure, with all that is needed to fix it. The steps, output, notes and attachments are those of the last
 * attempt that did not pass.
 *
 * @param id of the test or the fault, in the run's outline
 * @param identity absent for a fault
 * @param failure its stack has only the messages and the user's own frames; absent for a test that never finished
 * @param source the lines around {@link Failure#source()}
 * @param omittedSteps how many steps were left out of a long scenario
 * @param output the end of what was printed or logged
 * @param rerun commands that run it again: one, or one for each build tool that it may belong to
 */
public record FailureReport(
        String run,
        String suite,
        long id,
        @Nullable String identity,
        @Nullable String variant,
        @Nullable Map<String, String> parameters,
        String name,
        Outcome outcome,
        @Nullable Failure failure,
        @Nullable SourceExcerpt source,
        List<StepRow> steps,
        int omittedSteps,
        List<Value> notes,
        String output,
        List<FileRow> attachments,
        List<AttemptRow> attempts,
        List<String> rerun) {

    /**
     * A step, after its parent.
     *
     * @param message why it failed, or did not run
     * @param read the values of earlier steps that it asked for
     * @param failedChecks soft ones too
     */
    public record StepRow(
            int depth,
            String name,
            StepStatus status,
            @Nullable String message,
            @Nullable JsonNode result,
            List<Value> read,
            List<Comparison> failedChecks) {}

    /** A value, under its label or the name of the step that gave it. */
    public record Value(String name, @Nullable JsonNode value) {}

    /** An attachment, whose path is below the mount. */
    public record FileRow(String name, String path) {}

    /** One go at the test. */
    public record AttemptRow(
            int number,
            AttemptStatus status,
            @Nullable Long millis,
            @Nullable String message) {}
}
