package dev.runboard.schedule;

import dev.runboard.trouble.Refusal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.Locale;
import java.util.Map;

/** A five-field cron, read as POSIX reads it. It knows calendars and no time zones. */
final class Cron {
    private static final int LONGEST = 400;
    private static final String ANY = "\\*(/1)?";
    private static final Map<String, String> NICKNAMES = Map.of(
            "@hourly", "0 * * * *",
            "@daily", "0 0 * * *",
            "@midnight", "0 0 * * *",
            "@weekly", "0 0 * * 0",
            "@monthly", "0 0 1 * *",
            "@yearly", "0 0 1 1 *",
            "@annually", "0 0 1 1 *");

    final String text;
    final BitSet minutes;
    final BitSet hours;
    final BitSet weekdays;
    private final BitSet days;
    private final BitSet months;
    /** Where both day fields are given, either may match. */
    private final boolean eitherDay;

    private final boolean interval;

    private Cron(String text, String[] fields) {
        this.text = text;
        minutes = CronField.MINUTE.parse(fields[0]);
        hours = CronField.HOUR.parse(fields[1]);
        days = CronField.DAY.parse(fields[2]);
        months = CronField.MONTH.parse(fields[3]);
        weekdays = CronField.WEEKDAY.parse(fields[4]);
        eitherDay = !fields[2].matches(ANY) && !fields[4].matches(ANY);
        if (eitherDay && (days.cardinality() == 31 || weekdays.cardinality() == 7)) {
            // One field lets every day through, so the other says nothing.
            days.set(1, 32);
            weekdays.set(1, 8);
        }
        interval = fields[0].startsWith("*") || hours.cardinality() == 24 || fields[1].matches("[0-9]+-[0-9]+");
    }

    /** Refuses what is malformed, and what would never fire. */
    static Cron parse(String given) {
        if (given.length() > LONGEST) {
            throw Refusal.ofField("cron", "The cron has " + given.length() + " characters. Use up to " + LONGEST + ".");
        }
        String text = given.strip().replaceAll("\\s+", " ");
        try {
            Cron cron = new Cron(text, fields(NICKNAMES.getOrDefault(text.toLowerCase(Locale.ROOT), text)));
            if (!cron.eitherDay
                    && cron.months.stream()
                            .noneMatch(month -> Month.of(month).maxLength() >= cron.days.nextSetBit(0))) {
                throw new IllegalArgumentException(
                        "It would never fire, as none of its months has such a day. Choose another day or month.");
            }
            return cron;
        } catch (IllegalArgumentException e) {
            throw Refusal.ofField("cron", "The cron \"" + text + "\" is refused. " + e.getMessage());
        }
    }

    private static String[] fields(String text) {
        String[] fields = text.split(" ", -1);
        if (fields.length == 6 || fields.length == 7) {
            throw new IllegalArgumentException("It has " + fields.length
                    + " fields, like a Spring or Quartz cron, which begins with the seconds. Runboard takes the five of Unix,"
                    + " from the minute to the day of the week: leave out the seconds"
                    + (fields.length == 7 ? " and the year" : "")
                    + ", write * for ?, and name the days of the week, since Quartz counts them from Sunday as 1.");
        }
        if (fields.length != 5) {
            throw new IllegalArgumentException(
                    "Write five fields: minute, hour, day of the month, month and day of the week, as in \"0 3 * * *\".");
        }
        return fields;
    }

    /** Whether it means "every so often" within its hours, as opposed to "at this time of day". */
    boolean isInterval() {
        return interval;
    }

    /** Whether only the day of the week decides on which days it fires. */
    boolean goesByWeek() {
        return months.cardinality() == 12 && days.cardinality() == 31;
    }

    boolean hasSameTimesAs(Cron other) {
        return minutes.equals(other.minutes) && hours.equals(other.hours) && weekdays.equals(other.weekdays);
    }

    /** The first matching minute after this time. There always is one, as a date falls on every weekday in time. */
    LocalDateTime after(LocalDateTime time) {
        LocalDateTime from = time.truncatedTo(ChronoUnit.MINUTES).plusMinutes(1);
        LocalTime earliest = from.toLocalTime();
        for (LocalDate date = from.toLocalDate(); ; date = date.plusDays(1), earliest = LocalTime.MIDNIGHT) {
            if (!matches(date)) {
                continue;
            }
            for (int hour = hours.nextSetBit(earliest.getHour()); hour >= 0; hour = hours.nextSetBit(hour + 1)) {
                int minute = minutes.nextSetBit(hour == earliest.getHour() ? earliest.getMinute() : 0);
                if (minute >= 0) {
                    return date.atTime(hour, minute);
                }
            }
        }
    }

    private boolean matches(LocalDate date) {
        boolean day = days.get(date.getDayOfMonth());
        boolean weekday = weekdays.get(date.getDayOfWeek().getValue());
        return months.get(date.getMonthValue()) && (eitherDay ? day || weekday : day && weekday);
    }
}
