package dev.runboard.scenario;

import dev.runboard.scenario.defined.DefinedParameter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/**
 * A typed value that whoever starts a scenario may choose. Keep it in a constant, declare it with {@link
 * Scenario#withParameters} and read it with {@link Inputs#parameter}. Immutable.
 *
 * <p>Nothing here throws: a mistake is reported in the catalog, on each scenario that declares the parameter. Make one
 * with the static methods; do not implement this interface.
 */
public interface Parameter<T> {
    /** A parameter with the value that a variant fixes for it, as {@link Parameter#is} gives it. */
    interface Value {}

    /** One line of up to 200 characters. */
    static Parameter<String> text(String name, String byDefault) {
        return DefinedParameter.text(name, byDefault);
    }

    /** One line of up to this many characters, which may be 10,000 at most. */
    static Parameter<String> text(String name, String byDefault, int maxLength) {
        return DefinedParameter.text(name, byDefault, maxLength);
    }

    /** The whole text must match the regular expression. */
    static Parameter<String> text(String name, String byDefault, int maxLength, String pattern) {
        return DefinedParameter.text(name, byDefault, maxLength, pattern);
    }

    /** Both ends of the range are included. */
    static Parameter<Integer> integer(String name, int byDefault, int least, int most) {
        return DefinedParameter.integer(name, byDefault, least, most);
    }

    /** The numbers are written like {@code "12.50"}, which keeps them exact. Both ends of the range are included. */
    static Parameter<BigDecimal> decimal(String name, String byDefault, String least, String most) {
        return DefinedParameter.decimal(name, byDefault, least, most);
    }

    /** Written {@code true} or {@code false}. */
    static Parameter<Boolean> flag(String name, boolean byDefault) {
        return DefinedParameter.flag(name, byDefault);
    }

    /** One of up to 1,000 texts. */
    static Parameter<String> choice(String name, String byDefault, List<String> choices) {
        return DefinedParameter.choice(name, byDefault, choices);
    }

    /** Any constant of the default's enum, by its name. */
    static <E extends Enum<E>> Parameter<E> choice(String name, E byDefault) {
        return DefinedParameter.choice(name, byDefault);
    }

    /** From zero to {@code longest}, written like {@code 500ms}, {@code 30s}, {@code 5m} or {@code 2h}. */
    static Parameter<Duration> duration(String name, Duration byDefault, Duration longest) {
        return DefinedParameter.duration(name, byDefault, longest);
    }

    /** Says what it is for, in the catalog and on the form. */
    Parameter<T> withDescription(String description);

    /** Masks its value in all that a run records, and keeps its default out of the catalog. */
    Parameter<T> asSecret();

    /** For {@link Scenario#withVariant}. */
    Value is(T value);

    /** What a request or the command line gives its value by. */
    String name();
}
