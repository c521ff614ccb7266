package dev.runboard.judge;

import dev.runboard.capture.GuardedText;
import dev.runboard.capture.Text;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One sentence of a rubric, and how to test a text by it. */
record Rule(String wording, Function<String, Finding> test) {
    private static final int LONGEST_QUOTE = 80;
    private static final Pattern WORD = Pattern.compile("\\S+", Pattern.UNICODE_CHARACTER_CLASS);

    /** Whether a rule holds, and what in the text decided that. */
    record Finding(boolean holds, String seen) {}

    static Rule finding(String wording, Pattern pattern, boolean wanted) {
        return new Rule(wording, text -> {
            Matcher match = pattern.matcher(new GuardedText(text, Rule::heedInterrupt));
            return match.find()
                    ? new Finding(
                            wanted,
                            "found \"" + Text.cut(match.group(), LONGEST_QUOTE).replaceAll("\\R", " ") + "\"")
                    : new Finding(!wanted, "not found");
        });
    }

    /** The unit is "character", "word" or "line". */
    static Rule counting(String wording, String unit, long least, long most) {
        return new Rule(wording, text -> {
            long count = switch (unit) {
                case "word" -> WORD.matcher(text).results().count();
                case "line" -> text.lines().count();
                default -> text.codePointCount(0, text.length());
            };
            return new Finding(least <= count && count <= most, "it has " + count);
        });
    }

    private static void heedInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new IllegalStateException("The match was interrupted");
        }
    }
}
