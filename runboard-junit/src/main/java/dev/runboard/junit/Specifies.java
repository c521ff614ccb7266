package dev.runboard.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Makes a test a specification of slices of an Event Model, and records the commands and events that it touches. On a
 * class it holds for every test in it, in its nested classes and in its subclasses; a method's adds to that. It may also
 * annotate an annotation. It changes no verdict, and does nothing where no board is found.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(Specifies.Several.class)
@ExtendWith(TouchRecorder.class)
public @interface Specifies {
    /** The names of the slices. */
    String[] value();

    /** By default {@code runboard.event-model}, and without that the board chooses. */
    String model() default "";

    /** Holds a repeated {@link Specifies}. */
    @Documented
    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE, ElementType.METHOD})
    @ExtendWith(TouchRecorder.class)
    @interface Several {
        Specifies[] value();
    }
}
