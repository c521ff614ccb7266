package dev.runboard.eventmodel;

/**
 * Declares slices, which are drawn in the order of their first mention. Naming a slice again, here or in a {@link Slice}
 * annotation, adds to it.
 */
public interface Chapter {
    /** A trigger gives a command, which leads to events. */
    SliceBuilder commandSlice(String name);

    /** Events are projected into a read model. */
    SliceBuilder viewSlice(String name);

    /** The application itself reacts to events or to a read model, and gives a command. */
    SliceBuilder automationSlice(String name);

    /** What an external system says is turned into the application's terms, or the reverse. */
    SliceBuilder translationSlice(String name);

    /** Leaves the kind to an annotation or to another source. */
    SliceBuilder slice(String name);
}
