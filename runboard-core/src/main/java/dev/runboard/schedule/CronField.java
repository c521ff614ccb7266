package dev.runboard.schedule;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of a cron's five fields: lists, ranges, steps and English names. */
enum CronField {
    MINUTE("minute", 0, 59, ""),
    HOUR("hour", 0, 23, ""),
    DAY("day of the month", 1, 31, ""),
    MONTH("month", 1, 12, "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"),
    /** Both 0 and 7 are Sunday, which is 7 in the result. */
    WEEKDAY("day of the week", 0, 7, "SUN MON TUE WED THU FRI SAT");

    private static final Pattern PART = Pattern.compile("(?:\\*|(\\w+)(?:-(\\w+))?)(?:/([0-9]{1,4}))?");

    private final String label;
    private final int least;
    private final int most;
    private final String names;

    CronField(String label, int least, int most, String names) {
        this.label = label;
        this.least = least;
        this.most = most;
        this.names = names;
    }

    /** Throws an IllegalArgumentException that names this field. */
    BitSet parse(String text) {
        BitSet values = new BitSet();
        for (String part : text.split(",", -1)) {
            Matcher found = PART.matcher(part);
            if (!found.matches()) {
                throw unfit(part);
            }
            int first = found.group(1) == null ? least : value(found.group(1));
            boolean open = found.group(1) == null || found.group(3) != null;
            int last = found.group(2) != null ? value(found.group(2)) : open ? most : first;
            int step = found.group(3) == null ? 1 : Integer.parseInt(found.group(3));
            if (this == WEEKDAY && last == 0 && first > 0) {
                last = 7;
            }
            if (first > last) {
                throw new IllegalArgumentException("Its " + label + " \"" + part
                        + "\" runs backwards. Write it as two ranges with a comma between them.");
            }
            if (step < 1 || step > most) {
                throw new IllegalArgumentException("Its " + label + " \"" + part + "\" has a step of " + step
                        + ". Use one from 1 to " + most + ".");
            }
            for (int value = first; value <= last; value += step) {
                values.set(this == WEEKDAY && value == 0 ? 7 : value);
            }
        }
        return values;
    }

    private int value(String text) {
        int named = List.of(names.split(" ", -1)).indexOf(text.toUpperCase(Locale.ROOT));
        if (named >= 0) {
            return least + named;
        }
        if (!text.matches("[0-9]{1,2}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw unfit(text);
        }
        return Integer.parseInt(text);
    }

    private IllegalArgumentException unfit(String text) {
        boolean quartz = (this == DAY || this == WEEKDAY) && text.matches("\\?|[0-9]*(L|W|LW)|\\w+#[0-9]");
        return new IllegalArgumentException("Its " + label + " is \"" + text + "\". "
                + (quartz ? "Quartz's ?, L, W and # are not supported. " : "")
                + "Use " + least + " to " + most
                + (names.isEmpty() ? "" : " or a name such as " + names.substring(4, 7))
                + ", a list, a range, or * for all.");
    }
}
