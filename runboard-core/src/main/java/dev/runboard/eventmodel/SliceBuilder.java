package dev.runboard.eventmodel;

/**
 * Names the parts of one slice. Each part is a {@code Class} or a plain name, and calls add up. A role that is never
 * mentioned is left to other sources; a call with no arguments says that there is none. Nothing here throws.
 */
public interface SliceBuilder {
    /** What it is for. The first one given counts. */
    SliceBuilder description(String text);

    /** The screen, endpoint or clock that starts it. */
    SliceBuilder trigger(Object... classesOrNames);

    /** The command that it handles or gives. */
    SliceBuilder command(Object... classesOrNames);

    /** The event listeners of this class join the slice. */
    SliceBuilder handler(Object... classesOrNames);

    /** What decides on the command. */
    SliceBuilder aggregate(Object... classesOrNames);

    /** Every event that it can emit. */
    SliceBuilder emits(Object... classesOrNames);

    /** The events that it reacts to or projects. */
    SliceBuilder consumes(Object... classesOrNames);

    /** The event listeners of this class join the slice. */
    SliceBuilder projection(Object... classesOrNames);

    /** What it keeps up to date, or reads. */
    SliceBuilder readModel(Object... classesOrNames);

    /** The system outside the application that it speaks with. */
    SliceBuilder externalSystem(Object... classesOrNames);

    /** The ways in which its command is refused. */
    SliceBuilder error(Object... classesOrNames);

    /** The identities of tests that prove it and cannot bind themselves, such as those in an imported result file. */
    SliceBuilder specifiedBy(String... identities);

    /** The titles of specifications that are wanted and not yet written. Each is a hotspot. */
    SliceBuilder pending(String... titles);
}
