package dev.runboard.scenario.defined;

import dev.runboard.model.ParameterType;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values that a parameter may take, and how each is written as text.
 *
 * @param rule reads after "must be"
 * @param reader gives null for a text that is no such value
 */
record Domain<T>(
        ParameterType type,
        String rule,
        List<String> choices,
        Function<String, @Nullable T> reader,
        Function<T, String> writer) {
    private static final int LONGEST_TEXT = 10_000;
    private static final int MOST_CHOICES = 1_000;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,10}");

    /** No exponent, with which a few characters could stand for a billion digits. */
    private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,30}(\\.[0-9]{1,30})?");

    private static final Pattern TIME = Pattern.compile("([0-9]{1,12}) ?(ms|s|m|h)");
    private static final List<String> UNITS = List.of("h", "m", "s", "ms");
    private static final long[] UNIT_MILLIS = {3_600_000, 60_000, 1_000, 1};

    static Domain<String> text(int maxLength, @Nullable String regex) {
        require(maxLength >= 1 && maxLength <= LONGEST_TEXT, "its length limit must be from 1 to " + LONGEST_TEXT);
        Pattern pattern = regex == null ? null : Pattern.compile(regex);
        return new Domain<>(
                ParameterType.TEXT,
                "one line of up to " + maxLength + " characters" + (regex == null ? "" : " that matches " + regex),
                List.of(),
                text -> text.codePointCount(0, text.length()) <= maxLength
                                && !CONTROL.matcher(text).find()
                                && (pattern == null || RationedMatch.matches(pattern, text))
                        ? text
                        : null,
                text -> text);
    }

    static Domain<Integer> integer(int least, int most) {
        require(least <= most, "its range from " + least + " to " + most + " is empty");
        return new Domain<>(
                ParameterType.INTEGER,
                "a whole number from " + least + " to " + most,
                List.of(),
                text -> WHOLE.matcher(text).matches() && Long.parseLong(text) >= least && Long.parseLong(text) <= most
                        ? Integer.valueOf(text)
                        : null,
                String::valueOf);
    }

    static Domain<BigDecimal> decimal(String least, String most) {
        require(
                DECIMAL.matcher(String.valueOf(least)).matches()
                        && DECIMAL.matcher(String.valueOf(most)).matches(),
                "its range must be written like \"0.01\", not " + least + " and " + most);
        BigDecimal low = new BigDecimal(least);
        BigDecimal high = new BigDecimal(most);
        require(low.compareTo(high) <= 0, "its range from " + least + " to " + most + " is empty");
        return new Domain<>(
                ParameterType.DECIMAL,
                "a number from " + least + " to " + most,
                List.of(),
                text -> {
                    BigDecimal value = DECIMAL.matcher(text).matches() ? new BigDecimal(text) : null;
                    return value != null && value.compareTo(low) >= 0 && value.compareTo(high) <= 0 ? value : null;
                },
                BigDecimal::toPlainString);
    }

    static Domain<Boolean> flag() {
        Map<String, Boolean> values = Map.of("true", true, "false", false);
        return new Domain<>(ParameterType.BOOLEAN, "true or false", List.of(), values::get, String::valueOf);
    }

    static <T> Domain<T> choice(List<T> values, Function<T, String> name) {
        Map<String, T> byName = new LinkedHashMap<>();
        values.forEach(value -> byName.put(name.apply(value), value));
        require(!byName.isEmpty() && byName.size() <= MOST_CHOICES, "it needs 1 to " + MOST_CHOICES + " choices");
        List<String> names = List.copyOf(byName.keySet());
        return new Domain<>(ParameterType.CHOICE, "one of " + String.join(", ", names), names, byName::get, name);
    }

    static Domain<Duration> duration(Duration longest) {
        require(longest != null && longest.toMillis() > 0, "its longest time must be above zero");
        return new Domain<>(
                ParameterType.DURATION,
                "a time of up to " + written(longest) + ", in ms, s, m or h",
                List.of(),
                text -> {
                    Matcher time = TIME.matcher(text);
                    long millis = time.matches()
                            ? Long.parseLong(time.group(1)) * UNIT_MILLIS[UNITS.indexOf(time.group(2))]
                            : -1;
                    return millis >= 0 && millis <= longest.toMillis() ? Duration.ofMillis(millis) : null;
                },
                Domain::written);
    }

    private static String written(Duration time) {
        long millis = time.toMillis();
        int unit = millis == 0 ? UNITS.indexOf("s") : 0;
        while (millis % UNIT_MILLIS[unit] != 0) {
            unit++;
        }
        return millis / UNIT_MILLIS[unit] + UNITS.get(unit);
    }

    /** Stands in for one that was declared wrongly. */
    static <T> Domain<T> nothing() {
        return new Domain<>(ParameterType.TEXT, "declared correctly", List.of(), text -> null, String::valueOf);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
