package dev.runboard.scenario;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a check expects, where plain equality will not do. Pass it in place of the expected value. */
public final class Expectation {
    private final String operator;
    private final @Nullable Object value;
    private final Predicate<@Nullable Object> test;

    private Expectation(String operator, @Nullable Object value, Predicate<@Nullable Object> test) {
        this.operator = operator;
        this.value = value;
        this.test = test;
    }

    /** Equal. Numbers compare by value, also inside lists, sets, arrays, map values and optionals. */
    public static Expectation is(@Nullable Object value) {
        return new Expectation("is", value, actual -> Equality.same(value, actual));
    }

    public static Expectation not(@Nullable Object value) {
        return new Expectation("is not", value, actual -> !Equality.same(value, actual));
    }

    public static Expectation atLeast(Comparable<?> bound) {
        return new Expectation("is at least", bound, actual -> Equality.inOrder(bound, actual));
    }

    public static Expectation atMost(Comparable<?> bound) {
        return new Expectation("is at most", bound, actual -> Equality.inOrder(actual, bound));
    }

    /** Text that holds this text, or a collection or array that holds this element. */
    public static Expectation contains(@Nullable Object part) {
        return new Expectation("contains", part, actual -> Equality.contains(actual, part));
    }

    /** Text that matches this regular expression as a whole. */
    public static Expectation matches(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return new Expectation(
                "matches",
                regex,
                actual -> actual instanceof CharSequence text
                        && pattern.matcher(text).matches());
    }

    /** Reads between the check's name and the value. */
    public String operator() {
        return operator;
    }

    public @Nullable Object value() {
        return value;
    }

    public boolean isMetBy(@Nullable Object actual) {
        return test.test(actual);
    }
}
