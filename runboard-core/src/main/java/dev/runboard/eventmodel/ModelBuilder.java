package dev.runboard.eventmodel;

/** What an {@link EventModel}'s declaration is given. Slices declared directly on it have no chapter. Nothing here throws. */
public interface ModelBuilder extends Chapter {
    /** Chapters are drawn in the order of their first mention. */
    Chapter chapter(String name);

    /** Reads the {@link Slice} annotations of classes that are neither beans nor named in a slice. */
    ModelBuilder annotated(Class<?>... classes);

    /** Keeps the event listeners of these classes, such as a cache's or a library's, from being discovered. */
    ModelBuilder ignoreListeners(Class<?>... classes);
}
