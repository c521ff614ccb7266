package dev.runboard.eventmodel;

import dev.runboard.eventmodel.document.Role;

/**
 * Names the parts of one slice. Each part is a {@code Class} or a plain name, and calls add up. A role that is never
 * mentioned is left to other sources; a call with no arguments says that there is none. Nothing here throws.
 */
public final class SliceBuilder {
    private final SliceDraft slice;

    SliceBuilder(SliceDraft slice) {
        this.slice = slice;
    }

    public SliceBuilder description(String text) {
        slice.describe(text);
        return this;
    }

    /** The screen, endpoint or clock that starts it. */
    public SliceBuilder trigger(Object... classesOrNames) {
        return add(Role.TRIGGER, classesOrNames);
    }

    public SliceBuilder command(Object... classesOrNames) {
        return add(Role.COMMAND, classesOrNames);
    }

    /** The event listeners of this class join the slice. */
    public SliceBuilder handler(Object... classesOrNames) {
        return add(Role.HANDLER, classesOrNames);
    }

    public SliceBuilder aggregate(Object... classesOrNames) {
        return add(Role.AGGREGATE, classesOrNames);
    }

    /** Every event that it can emit. */
    public SliceBuilder emits(Object... classesOrNames) {
        return add(Role.EMITS, classesOrNames);
    }

    public SliceBuilder consumes(Object... classesOrNames) {
        return add(Role.CONSUMES, classesOrNames);
    }

    /** The event listeners of this class join the slice. */
    public SliceBuilder projection(Object... classesOrNames) {
        return add(Role.PROJECTION, classesOrNames);
    }

    public SliceBuilder readModel(Object... classesOrNames) {
        return add(Role.READ_MODEL, classesOrNames);
    }

    public SliceBuilder externalSystem(Object... classesOrNames) {
        return add(Role.EXTERNAL_SYSTEM, classesOrNames);
    }

    /** The ways in which its command is refused. */
    public SliceBuilder error(Object... classesOrNames) {
        return add(Role.ERROR, classesOrNames);
    }

    /** The identities of tests that prove it and cannot bind themselves, such as those in an imported result file. */
    public SliceBuilder specifiedBy(String... identities) {
        slice.specifiedBy(identities);
        return this;
    }

    /** The titles of specifications that are wanted and not yet written. Each is a hotspot. */
    public SliceBuilder pending(String... titles) {
        slice.pending(titles);
        return this;
    }

    private SliceBuilder add(Role role, Object[] parts) {
        slice.add(role, parts);
        return this;
    }
}
