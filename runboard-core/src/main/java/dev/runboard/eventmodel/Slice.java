package dev.runboard.eventmodel;

import dev.runboard.eventmodel.document.SliceKind;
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

    String chapter() default "";

    String description() default "";

    String[] trigger() default {};

    Class<?>[] command() default {};

    Class<?>[] aggregate() default {};

    Class<?>[] emits() default {};

    Class<?>[] consumes() default {};

    Class<?>[] readModel() default {};

    String[] externalSystem() default {};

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
