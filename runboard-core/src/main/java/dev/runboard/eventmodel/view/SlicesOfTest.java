package dev.runboard.eventmodel.view;

import java.util.List;

/** The slices that a test specifies. */
public record SlicesOfTest(List<SliceOfTest> slices) {
    /** A slice, and the identity under which it lists the test. */
    public record SliceOfTest(String model, String slice, String specification) {}
}
