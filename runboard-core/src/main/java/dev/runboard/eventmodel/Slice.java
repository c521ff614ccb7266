package dev.runboard.eventmodel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says in place what a {@link SliceBuilder} would. The annotated class, or the annotated method's, is the slice's handler,
 * or its projection if the slice is a view. It is read from the host's beans and from classes that a builder is given.
 * What is left out here says nothing, and the rest adds to what the builder says of the same slice.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(Slice.Several.class)
public @interface Slice {
    /** The slice's name. */
    String value();

    /** By default the application's own. */
    String model() default "";

    /** At most one. */
    SliceKind[] kind() default {};

    /** The chapter that it is drawn in. */
    String chapter() default "";

    /** What it is for. The first one given counts. */
    String description() default "";

    /** The screen, endpoint or clock that starts it. */
    String[] trigger() default {};

    /** The command that it handles or gives. */
    Class<?>[] command() default {};

    /** What decides on the command. */
    Class<?>[] aggregate() default {};

    /** Every event that it can emit. */
    Class<?>[] emits() default {};

    /** The events that it reacts to or projects. */
    Class<?>[] consumes() default {};

    /** What it keeps up to date, or reads. */
    Class<?>[] readModel() default {};

    /** The system outside the application that it speaks with. */
    String[] externalSystem() default {};

    /** The ways in which its command is refused. */
    Class<?>[] error() default {};

    /** The titles of specifications that are wanted and not yet written. */
    String[] pending() default {};

    /** Holds a repeated {@link Slice}. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.METHOD})
    @interface Several {
        Slice[] value();
    }
}
