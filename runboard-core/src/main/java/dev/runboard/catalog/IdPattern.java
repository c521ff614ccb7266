package dev.runboard.catalog;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A catalog id in which {@code *} stands for any text. Nothing else is special. */
final class IdPattern {
    private IdPattern() {}

    static Predicate<String> of(String pattern) {
        String regex =
                Arrays.stream(pattern.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return Pattern.compile(regex, Pattern.DOTALL).asMatchPredicate();
    }
}
