package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.Chapter;
import dev.runboard.eventmodel.ModelBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what a declaration says into the draft of its model. */
final class DeclaredModel extends DeclaredChapter implements ModelBuilder {
    DeclaredModel(ModelDraft model) {
        super(model, null);
    }

    @Override
    public Chapter chapter(String name) {
        return new DeclaredChapter(model, model.chapter(name));
    }

    @Override
    public ModelBuilder annotated(Class<?>... classes) {
        model.annotated.addAll(present("annotated", classes));
        return this;
    }

    @Override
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
