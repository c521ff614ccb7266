package dev.runboard.wire;

import dev.runboard.model.Review;

/** A {@link Problem} that also has the review which the caller had not seen. */
public record ReviewConflict(String title, int status, String detail, Review review) {}
