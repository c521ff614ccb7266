package dev.runboard.causes;

import dev.runboard.model.Ansi;
import java.util.regex.Pattern;

/** Takes out of a message what differs each time that the same thing goes wrong. */
final class Levelling {
    /** An outline may have no more of a message than this. */
    private static final int READ = 300;

    /** Shorter, so that it does not matter where ids of different lengths made the outline cut. */
    private static final int KEPT = 200;

    private static final String HEX = "[0-9a-fA-F]";
    private static final String PASSING = String.join(
            "|",
            "\\b" + HEX + "{8}(?:-" + HEX + "{4}){3}-" + HEX + "{12}\\b",
            "\\b\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d:[\\d:.,]++(?:Z|[+-][\\d:]++)?)?",
            "\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\\d\\d? )?[A-Z][a-z]{2} (?=\\d)",
            "\\b\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d++)?",
            "\\b\\d{1,3}(?:\\.\\d{1,3}){3}(?::\\d++)?",
            "(?<=[a-z\\]]:)\\d{4,5}\\b",
            "(?<![\\w.+-])[\\w.+-]++@[\\w-]++(?:\\.[\\w-]++)++",
            "(?<=\\w@)" + HEX + "{5,}+\\b",
            "\\b0x" + HEX + "++",
            // A word in which letters and digits take turns, such as a hash.
            "\\b(?=\\w{7})[A-Za-z]*+\\d++[A-Za-z]++\\d\\w*+",
            "\\b(?=" + HEX + "{7,}+\\b)(?=[0-9]*+[a-fA-F])[a-fA-F]*+\\d\\w*+");

    /** Each of those begins so. Ruling the other places out at once is what makes a long message cheap. */
    private static final String MAY_PASS = "(?<!\\w)(?=[A-Za-z_]*+[\\d.+@-]|(?<=@)|[MTWFS][a-u]{2},? )";

    private static final Pattern IDS = Pattern.compile(MAY_PASS + "(?:" + PASSING + ")");
    private static final Pattern NUMBERS =
            Pattern.compile("(?:[\\d#]|-(?<!\\w-)[\\d#])[\\d#]*+(?:[.,:/ -]?[\\d#]++)*+");
    private static final Pattern SPACE = Pattern.compile("\\s(?:\\s++|(?<! ))");

    private final String withNumbers;
    private final String withoutNumbers;

    Levelling(String message) {
        String text = Ansi.stripAnySpelling(first(READ, message));
        withNumbers =
                SPACE.matcher(IDS.matcher(text).replaceAll("#")).replaceAll(" ").strip();
        withoutNumbers = first(KEPT, NUMBERS.matcher(withNumbers).replaceAll("#"));
    }

    /** Without ids, times and addresses. */
    String keepingNumbers() {
        return first(KEPT, withNumbers);
    }

    /** Without any number either. */
    String whole() {
        return withoutNumbers;
    }

    private static String first(int most, String text) {
        return text.substring(0, Math.min(most, text.length()));
    }
}
