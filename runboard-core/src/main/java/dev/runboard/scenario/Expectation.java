package dev.runboard.scenario;

import dev.runboard.scenario.defined.DefinedExpectation;
import org.jspecify.annotations.Nullable;

/**
 * What a check expects, where plain equality will not do. Pass it in place of the expected value. Immutable. Make one with
 * the static methods; do not implement this interface.
 */
public interface Expectation {
    /** Equal. Numbers compare by value, also inside lists, sets, arrays, map values and optionals. */
    static Expectation is(@Nullable Object value) {
        return DefinedExpectation.is(value);
    }

    /** Anything but equal, as {@link #is} compares. */
    static Expectation not(@Nullable Object value) {
        return DefinedExpectation.not(value);
    }

    /** Numbers compare by value, and anything else by its own order. */
    static Expectation atLeast(Comparable<?> bound) {
        return DefinedExpectation.atLeast(bound);
    }

    /** Compares as {@link #atLeast} does. */
    static Expectation atMost(Comparable<?> bound) {
        return DefinedExpectation.atMost(bound);
    }

    /** Text that holds this text, or a collection or array that holds this element. */
    static Expectation contains(@Nullable Object part) {
        return DefinedExpectation.contains(part);
    }

    /** Text that matches this regular expression as a whole. */
    static Expectation matches(String regex) {
        return DefinedExpectation.matches(regex);
    }
}
