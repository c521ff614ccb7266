package dev.runboard.eventmodel;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an {@link EventModel}'s declaration is given. Slices declared directly on it have no chapter. Nothing here throws. */
public final class ModelBuilder extends Chapter {
    ModelBuilder(ModelDraft model) {
        super(model, null);
    }

    /** Chapters are drawn in the order of their first mention. */
    public Chapter chapter(String name) {
        return new Chapter(model, model.chapter(name));
    }

    /** Reads the {@link Slice} annotations of classes that are neither beans nor named in a slice. */
    public ModelBuilder annotated(Class<?>... classes) {
        model.annotated.addAll(present("annotated", classes));
        return this;
    }

    /** Keeps the event listeners of these classes, such as a cache's or a library's, from being discovered. */
    public ModelBuilder ignoreListeners(Class<?>... classes) {
        model.ignored.addAll(present("ignoreListeners", classes));
        return this;
    }

    private List<Class<?>> present(String method, Class<?> @Nullable [] classes) {
        if (classes == null || Arrays.asList(classes).contains(null)) {
            model.mistake(method + "(…) was given null. Give it classes.");
        }
        return Stream.ofNullable(classes)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .toList();
    }
}
