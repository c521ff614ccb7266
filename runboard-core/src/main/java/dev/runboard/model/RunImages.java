package dev.runboard.model;

import java.util.List;

/**
 * A run's images: test by test as they were declared, and within a test as they were attached.
 *
 * @param more whether the run has further ones, in tests that come later
 */
public record RunImages(List<RunImage> images, boolean more) {}
