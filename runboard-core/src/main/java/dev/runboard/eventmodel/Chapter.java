package dev.runboard.eventmodel;

import dev.runboard.eventmodel.document.SliceKind;
import org.jspecify.annotations.Nullable;

/**
 * Declares slices, which are drawn in the order of their first mention. Naming a slice again, here or in a {@link Slice}
 * annotation, adds to it.
 */
public sealed class Chapter permits ModelBuilder {
    final ModelDraft model;
    private final @Nullable String chapter;

    Chapter(ModelDraft model, @Nullable String chapter) {
        this.model = model;
        this.chapter = chapter;
    }

    /** A trigger gives a command, which leads to events. */
    public SliceBuilder commandSlice(String name) {
        return declare(name, SliceKind.COMMAND);
    }

    /** Events are projected into a read model. */
    public SliceBuilder viewSlice(String name) {
        return declare(name, SliceKind.VIEW);
    }

    /** The application itself reacts to events or to a read model, and gives a command. */
    public SliceBuilder automationSlice(String name) {
        return declare(name, SliceKind.AUTOMATION);
    }

    /** What an external system says is turned into the application's terms, or the reverse. */
    public SliceBuilder translationSlice(String name) {
        return declare(name, SliceKind.TRANSLATION);
    }

    /** Leaves the kind to an annotation or to another source. */
    public SliceBuilder slice(String name) {
        return declare(name, null);
    }

    private SliceBuilder declare(String name, @Nullable SliceKind kind) {
        SliceDraft slice = model.slice(name);
        slice.place(kind, chapter);
        return new SliceBuilder(slice);
    }
}
