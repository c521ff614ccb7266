package dev.runboard.scenario.defined;

import dev.runboard.scenario.Expectation;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An expectation as a check tests and shows it.
 *
 * @param operator reads between the check's name and the value
 */
public record DefinedExpectation(String operator, @Nullable Object value, Predicate<@Nullable Object> test)
        implements Expectation {
    public static DefinedExpectation is(@Nullable Object value) {
        return new DefinedExpectation("is", value, actual -> Equality.same(value, actual));
    }

    public static DefinedExpectation not(@Nullable Object value) {
        return new DefinedExpectation("is not", value, actual -> !Equality.same(value, actual));
    }

    public static DefinedExpectation atLeast(Comparable<?> bound) {
        return new DefinedExpectation("is at least", bound, actual -> Equality.inOrder(bound, actual));
    }

    public static DefinedExpectation atMost(Comparable<?> bound) {
        return new DefinedExpectation("is at most", bound, actual -> Equality.inOrder(actual, bound));
    }

    public static DefinedExpectation contains(@Nullable Object part) {
        return new DefinedExpectation("contains", part, actual -> Equality.contains(actual, part));
    }

    public static DefinedExpectation matches(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return new DefinedExpectation(
                "matches",
                regex,
                actual -> actual instanceof CharSequence text
                        && pattern.matcher(text).matches());
    }

    public boolean isMetBy(@Nullable Object actual) {
        return test.test(actual);
    }
}
