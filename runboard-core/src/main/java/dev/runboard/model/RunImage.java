package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * An attached image, and where in its run it belongs.
 *
 * @param id that of its {@link Attachment}
 * @param attempt the attempt's number; absent if the test has only one
 * @param stepTitle the step's keyword and name
 * @param stepStatus absent, as are the step and its title, for an image that was attached outside any step
 */
public record RunImage(
        long id,
        String name,
        String file,
        long test,
        String testName,
        @Nullable Integer attempt,
        AttemptStatus attemptStatus,
        @Nullable Long step,
        @Nullable String stepTitle,
        @Nullable StepStatus stepStatus) {}
