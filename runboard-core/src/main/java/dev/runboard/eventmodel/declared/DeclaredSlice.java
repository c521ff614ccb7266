package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.SliceBuilder;
import dev.runboard.eventmodel.document.Role;

/** Writes what a declaration says into the draft of its slice. */
final class DeclaredSlice implements SliceBuilder {
    private final SliceDraft slice;

    DeclaredSlice(SliceDraft slice) {
        this.slice = slice;
    }

    @Override
    public SliceBuilder description(String text) {
        slice.describe(text);
        return this;
    }

    @Override
    public SliceBuilder trigger(Object... classesOrNames) {
        return add(Role.TRIGGER, classesOrNames);
    }

    @Override
    public SliceBuilder command(Object... classesOrNames) {
        return add(Role.COMMAND, classesOrNames);
    }

    @Override
    public SliceBuilder handler(Object... classesOrNames) {
        return add(Role.HANDLER, classesOrNames);
    }

    @Override
    public SliceBuilder aggregate(Object... classesOrNames) {
        return add(Role.AGGREGATE, classesOrNames);
    }

    @Override
    public SliceBuilder emits(Object... classesOrNames) {
        return add(Role.EMITS, classesOrNames);
    }

    @Override
    public SliceBuilder consumes(Object... classesOrNames) {
        return add(Role.CONSUMES, classesOrNames);
    }

    @Override
    public SliceBuilder projection(Object... classesOrNames) {
        return add(Role.PROJECTION, classesOrNames);
    }

    @Override
    public SliceBuilder readModel(Object... classesOrNames) {
        return add(Role.READ_MODEL, classesOrNames);
    }

    @Override
    public SliceBuilder externalSystem(Object... classesOrNames) {
        return add(Role.EXTERNAL_SYSTEM, classesOrNames);
    }

    @Override
    public SliceBuilder error(Object... classesOrNames) {
        return add(Role.ERROR, classesOrNames);
    }

    @Override
    public SliceBuilder specifiedBy(String... identities) {
        slice.specifiedBy(identities);
        return this;
    }

    @Override
    public SliceBuilder pending(String... titles) {
        slice.pending(titles);
        return this;
    }

    private SliceBuilder add(Role role, Object[] parts) {
        slice.add(role, parts);
        return this;
    }
}
