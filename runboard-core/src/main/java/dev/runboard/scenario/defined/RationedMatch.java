package dev.runboard.scenario.defined;

import dev.runboard.capture.GuardedText;
import java.util.regex.Pattern;

/** A match that may read its text only so often. */
final class RationedMatch {
    private static final int MOST_READS = 2_000_000;

    private int reads;

    private RationedMatch() {}

    /** A text that takes too many steps, or too much stack, does not match. */
    static boolean matches(Pattern pattern, String text) {
        try {
            return pattern.matcher(new GuardedText(text, new RationedMatch()::countRead))
                    .matches();
        } catch (IllegalStateException | StackOverflowError tooCostly) {
            return false;
        }
    }

    private void countRead() {
        if (++reads > MOST_READS) {
            throw new IllegalStateException("The pattern has read the text too often");
        }
    }
}
