package dev.runboard.wire;

import dev.runboard.model.Review;
import java.util.List;

/** Every review of a run, the oldest first. */
public record ReviewList(List<Review> reviews) {}
