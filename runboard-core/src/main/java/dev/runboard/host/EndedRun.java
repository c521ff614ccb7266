package dev.runboard.host;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A run that is over, as a {@link ReportSink} and a {@link NotificationListener} are told of it. Its texts are masked.
 * What a run does not have is null.
 *
 * @param id its page is {@code runs/<id>} below the console's address
 * @param suite the name of the application or project whose tests ran
 * @param status how it ended
 * @param counts how its tests ended
 * @param environment the {@code runboard.environment} that it ran in
 * @param tag the label that it was given, by {@code runboard.tag} or by whoever started it
 * @param collection the id of the collection that was asked for
 * @param version of the application that was tested
 * @param branch that was checked out
 * @param commit that the application was built from, or else the one that was checked out
 * @param began when it started or, if it never did, was asked for
 * @param duration without the pauses of a debug run; null if it never started
 * @param reason why it is cancelled, orphaned or inconclusive
 * @param firstFailure the name and message of a test that failed, or of a fault outside the tests
 * @param review the latest one of this ending
 */
public record EndedRun(
        String id,
        String suite,
        Status status,
        Counts counts,
        @Nullable String environment,
        @Nullable String tag,
        @Nullable String collection,
        @Nullable String version,
        @Nullable String branch,
        @Nullable String commit,
        Instant began,
        @Nullable Duration duration,
        @Nullable String reason,
        @Nullable String firstFailure,
        @Nullable Review review) {

    /** How a run ended. */
    public enum Status {
        /** A test ran, and nothing failed, was lost or was left unfinished. */
        PASSED,
        /** A test failed, or something outside the tests did. */
        FAILED,
        /** It was stopped before its end. */
        CANCELLED,
        /** Whatever executed it went away without finishing it. */
        ORPHANED,
        /** Nothing failed, but no test ran, or tests or events were lost. */
        INCONCLUSIVE
    }

    /**
     * Tests by outcome. The last five add up to {@code total}.
     *
     * @param total all that were declared
     * @param passed at the first attempt
     * @param passedOnRetry at a later attempt
     * @param failed at their last attempt
     * @param skipped by themselves or by their framework
     * @param noResult not reached, or cut short
     */
    public record Counts(int total, int passed, int passedOnRetry, int failed, int skipped, int noResult) {}

    /**
     * A person's word on a run that did not pass.
     *
     * @param cause what they found
     * @param note possibly empty
     * @param by their name, if the console knows it
     */
    public record Review(Cause cause, String note, @Nullable String by) {}

    /** What a reviewer found to be the cause. */
    public enum Cause {
        /** The application is wrong. */
        PRODUCT_BUG,
        /** The test is wrong. */
        TEST_BUG,
        /** Something around them was not in order. */
        ENVIRONMENT,
        /** The test fails only now and then. */
        FLAKY
    }
}
