package dev.runboard.wire;

import dev.runboard.model.Outcome;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A test, or a failure outside any, in two runs.
 *
 * @param occurrence counts from 1; present only from the second test of a run that has this identity and these values
 * @param failing which of the first three sections it is in, if it fails in the head
 * @param causeChanged it failed before too, but with another error
 * @param base absent if no earlier run has it
 */
public record ComparedTest(
        String identity,
        String name,
        @Nullable String variant,
        @Nullable Map<String, String> parameters,
        @Nullable Integer occurrence,
        boolean fault,
        @Nullable Section failing,
        boolean causeChanged,
        @Nullable ComparedResult base,
        @Nullable ComparedResult head) {

    /**
     * How it did in one run.
     *
     * @param test its id in that run's outline
     * @param message why it failed, cut to a row
     */
    public record ComparedResult(
            String run,
            long test,
            Outcome outcome,
            @Nullable Long millis,
            @Nullable String message) {}
}
