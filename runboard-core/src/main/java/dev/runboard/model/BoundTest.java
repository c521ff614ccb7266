package dev.runboard.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test that specifies slices of an Event Model, with what its latest attempt was seen to do.
 *
 * @param module the name of its outermost group
 * @param touches in order, with immediate repeats left out
 * @param cut there were more touches than are kept
 */
public record BoundTest(
        TestCase test, @Nullable String module, List<Binding> bindings, List<Seen> touches, boolean cut) {

    /** A slice. Without a model, the board chooses one. */
    public record Binding(@Nullable String model, String slice) {
        public Binding {
            Required.field("slice", slice);
        }
    }

    /** A command or an event, and whether it was caused by the act that the test specifies. */
    public record Seen(
            TouchKind kind, String name, @Nullable String fullName, boolean acting) {}
}
