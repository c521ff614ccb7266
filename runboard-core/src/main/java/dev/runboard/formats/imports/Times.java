package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads durations and timestamps, however a tool or its locale spells them. */
final class Times {
    private static final long LONGEST = Duration.ofDays(365).toMillis();
    private static final Pattern ISO = Pattern.compile(
            "(\\d{4})-(\\d\\d)-(\\d\\d)(?:[T ]+(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d+))?)?)? *(?:UTC|GMT)?(Z|[+-][\\d:]+)?.*");

    private Times() {}

    /** A time that is absent, negative or no number is 0. */
    static long millisOfSeconds(@Nullable String seconds) {
        if (seconds == null) {
            return 0;
        }
        String plain = seconds;
        if (!isPlain(plain)) {
            plain = plain.replaceAll("[\\h'’_]|s$", "");
            // The last separator is the decimal one, unless it is repeated: 3,226.156 and 0,160, but 1,200,000.
            int last = Math.max(plain.lastIndexOf(','), plain.lastIndexOf('.'));
            boolean decimal = last >= 0 && plain.indexOf(plain.charAt(last)) == last;
            int cut = decimal ? last : plain.length();
            plain = plain.substring(0, cut).replaceAll("[.,]", "")
                    + plain.substring(cut).replace(',', '.');
        }
        try {
            return millis(Double.parseDouble(plain) * 1000);
        } catch (NumberFormatException noNumber) {
            return 0;
        }
    }

    private static boolean isPlain(String number) {
        for (int i = 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (c != '.' && (c < '0' || c > '9')) {
                return false;
            }
        }
        return number.indexOf('.') == number.lastIndexOf('.');
    }

    static long millis(double millis) {
        return Math.max(0, Math.min(LONGEST, Math.round(millis)));
    }

    /** Null if it cannot be read. With no offset it is taken as UTC. */
    static @Nullable Long instant(@Nullable String text) {
        if (text == null) {
            return null;
        }
        try {
            Matcher iso = ISO.matcher(text.strip());
            if (!iso.matches()) {
                return ZonedDateTime.parse(text.strip(), DateTimeFormatter.RFC_1123_DATE_TIME)
                        .toInstant()
                        .toEpochMilli();
            }
            ZoneOffset offset = iso.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(iso.group(8));
            long second = LocalDateTime.of(
                            part(iso, 1), part(iso, 2), part(iso, 3), part(iso, 4), part(iso, 5), part(iso, 6))
                    .toEpochSecond(offset);
            // .NET writes the year 1 for a time that it does not have.
            return second < 0
                    ? null
                    : second * 1000 + Integer.parseInt(requireNonNullElse(iso.group(7), "") + "000", 0, 3, 10);
        } catch (DateTimeException unreadable) {
            return null;
        }
    }

    private static int part(Matcher iso, int group) {
        return iso.group(group) == null ? 0 : Integer.parseInt(iso.group(group));
    }
}
