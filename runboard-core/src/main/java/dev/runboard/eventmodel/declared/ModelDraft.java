package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that the application has said of one model so far. */
final class ModelDraft {
    final String name;
    final Set<Class<?>> annotated = new LinkedHashSet<>();
    final Set<Class<?>> ignored = new HashSet<>();

    private final Consumer<Description.Mistake> mistakes;
    private final Map<String, String> chapters = new LinkedHashMap<>();
    private final Map<String, SliceDraft> slices = new LinkedHashMap<>();

    ModelDraft(String name, Consumer<Description.Mistake> mistakes) {
        this.name = name;
        this.mistakes = mistakes;
    }

    @Nullable
    String chapter(@Nullable String title) {
        if (title == null || title.isBlank()) {
            mistake("A chapter has no name, so its slices stand outside any. Give it one.");
            return null;
        }
        return chapters.computeIfAbsent(Names.key(title), key -> title.strip());
    }

    /** One with no name takes what it is told, and is no part of the model. */
    SliceDraft slice(@Nullable String title) {
        if (title == null || title.isBlank()) {
            mistake("A slice has no name, and is left out. Give it one.");
            return new SliceDraft(this, "(no name)");
        }
        return slices.computeIfAbsent(Names.key(title), key -> new SliceDraft(this, title.strip()));
    }

    Collection<SliceDraft> slices() {
        return slices.values();
    }

    void mistake(String what) {
        mistakes.accept(new Description.Mistake(name, what));
    }

    ModelDocument toDocument(String source, boolean partial) {
        return new ModelDocument(
                name,
                source,
                null,
                chapters.isEmpty() ? null : List.copyOf(chapters.values()),
                slices().stream().map(SliceDraft::toDocument).toList(),
                partial);
    }
}
