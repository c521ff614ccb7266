package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.Chapter;
import dev.runboard.eventmodel.SliceBuilder;
import dev.runboard.eventmodel.SliceKind;
import org.jspecify.annotations.Nullable;

/** Writes a chapter's slices into their model's draft. */
sealed class DeclaredChapter implements Chapter permits DeclaredModel {
    final ModelDraft model;
    private final @Nullable String chapter;

    DeclaredChapter(ModelDraft model, @Nullable String chapter) {
        this.model = model;
        this.chapter = chapter;
    }

    @Override
    public SliceBuilder commandSlice(String name) {
        return declare(name, SliceKind.COMMAND);
    }

    @Override
    public SliceBuilder viewSlice(String name) {
        return declare(name, SliceKind.VIEW);
    }

    @Override
    public SliceBuilder automationSlice(String name) {
        return declare(name, SliceKind.AUTOMATION);
    }

    @Override
    public SliceBuilder translationSlice(String name) {
        return declare(name, SliceKind.TRANSLATION);
    }

    @Override
    public SliceBuilder slice(String name) {
        return declare(name, null);
    }

    private SliceBuilder declare(String name, @Nullable SliceKind kind) {
        SliceDraft slice = model.slice(name);
        slice.place(kind, chapter);
        return new DeclaredSlice(slice);
    }
}
