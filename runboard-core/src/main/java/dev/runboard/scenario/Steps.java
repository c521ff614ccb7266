package dev.runboard.scenario;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Where steps are declared. They run later, in order, unless this is a parallel block. */
public interface Steps extends Inputs {
    /** A "Given" step that gives a value. */
    <T extends @Nullable Object> Handle<T> given(String name, Producer<T> body);

    /** A "Given" step that gives no value. */
    void setUp(String name, Action body);

    /** A "When" step that gives a value. */
    <T extends @Nullable Object> Handle<T> when(String name, Producer<T> body);

    /** A "When" step that gives no value. */
    void act(String name, Action body);

    /** A "Then" step. */
    void then(String name, Action body);

    /** Steps that run in order under one heading. */
    void group(String name, Declaration steps);

    /** Opens a group, so that its handles can be kept in local variables. The next step declared here closes it. */
    Steps group(String name);

    /** Steps that run at once, each on its own thread. All of them run, even if one fails. */
    void parallel(String name, Declaration steps);

    /** Opens a parallel block, so that its handles can be kept in local variables. The next step here closes it. */
    Steps parallel(String name);

    /** One iteration per item, in order. For items that a step produces, see {@link StepContext#loop}. */
    <T> void loop(String name, Iterable<? extends T> items, Declaration.PerItem<T> steps);

    /** The same place, where each step or block declared through the result is interrupted after this long. */
    Steps within(Duration limit);
}
