package dev.runboard.access;

import dev.runboard.trouble.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Who did something.
 *
 * @param selfGiven whether the name is their own word, and not a user of the host
 */
public record Person(String name, boolean selfGiven) {
    private static final int LONGEST = 60;

    /** Control characters, and those that turn the writing's direction, could make a name pass for other text. */
    private static final Pattern MISLEADING =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** Null if the name is absent or blank. One that is too long or not one line of text is refused. */
    public static @Nullable Person named(@Nullable String given) {
        String name = given == null ? "" : given.strip();
        if (name.length() > LONGEST) {
            throw Refusal.ofField(
                    "name", "The name has " + name.length() + " characters. Use at most " + LONGEST + ".");
        }
        if (MISLEADING.matcher(name).find()) {
            throw Refusal.ofField("name", "The name has a line break or a control character. Use one line of text.");
        }
        return name.isEmpty() ? null : new Person(name, true);
    }

    /** For where there is room only for text. */
    public String label() {
        return selfGiven ? name + " (self-given)" : name;
    }
}
