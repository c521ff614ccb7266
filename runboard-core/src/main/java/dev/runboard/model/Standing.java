package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * What has been decided about a run, and what can be. The board adds it to a summary; it is no part of the log.
 *
 * @param review the latest, if it speaks of the run as it now stands
 * @param lapsed the latest review, if the run has come back to life since
 * @param publication absent too if the run has come back to life since
 * @param whyNot why it is not publishable
 */
public record Standing(
        @Nullable Review review,
        @Nullable Review lapsed,
        boolean reviewable,
        @Nullable Publication publication,
        boolean publishable,
        @Nullable String whyNot,
        @Nullable RunFailureKind failureKind) {}
