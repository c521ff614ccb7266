package dev.runboard.eventmodel.view;

import dev.runboard.model.TouchKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that a slice's specifications touched in one run. */
public record SliceTouches(String slice, List<OfTest> tests) {
    /** In the order in which the test's latest attempt first touched them. */
    public record OfTest(String identity, long test, List<TouchedType> types) {}

    /**
     * A command or an event.
     *
     * @param acting it was touched in the act, not only to set up or to check
     * @param declared whether the model names it in any slice
     */
    public record TouchedType(
            TouchKind kind, String name, @Nullable String fullName, boolean acting, boolean declared) {}
}
