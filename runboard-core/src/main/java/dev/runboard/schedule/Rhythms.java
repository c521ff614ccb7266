package dev.runboard.schedule;

import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Rhythm;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Between what the builder chooses and a cron, in both directions. */
final class Rhythms {
    static final int HOUR = 60;
    static final int DAY = 24 * HOUR;
    static final int WEEK = 7 * DAY;

    /** Each divides an hour or a day, so that the step from the last tick to the next first one is as long as any. */
    private static final List<Integer> PERIODS =
            List.of(5, 10, 15, 20, 30, 60, 120, 180, 240, 360, 480, 720, DAY, WEEK);

    private Rhythms() {}

    static String cron(Rhythm rhythm) {
        check(rhythm);
        int every = rhythm.every();
        String minutes = every < HOUR ? "*/" + every : String.valueOf(rhythm.minute());
        String days = every == DAY || rhythm.days().size() == 7
                ? "*"
                : rhythm.days().stream()
                        .map(day -> day % 7)
                        .sorted()
                        .map(String::valueOf)
                        .collect(Collectors.joining(","));
        return minutes + " " + hours(rhythm) + " * * " + days;
    }

    private static String hours(Rhythm rhythm) {
        if (rhythm.every() >= DAY || rhythm.hour() == rhythm.lastHour()) {
            return String.valueOf(rhythm.hour());
        }
        String range = rhythm.hour() == 0 && rhythm.lastHour() == 23 ? "*" : rhythm.hour() + "-" + rhythm.lastHour();
        return rhythm.every() > HOUR ? range + "/" + rhythm.every() / HOUR : range;
    }

    private static void check(Rhythm rhythm) {
        if (!PERIODS.contains(rhythm.every())) {
            throw Refusal.ofField("every", "\"every\" is " + rhythm.every() + " minutes. Use one of " + PERIODS + ".");
        }
        if (rhythm.every() < DAY && rhythm.lastHour() < rhythm.hour()) {
            throw Refusal.ofField(
                    "lastHour", "The last hour is before the first. For a span across midnight, make two schedules.");
        }
        if (rhythm.every() != DAY && rhythm.days().isEmpty()) {
            throw Refusal.ofField("days", "No day is chosen. Choose at least one.");
        }
    }

    /** Null if the builder cannot say the same. */
    static @Nullable Rhythm of(Cron cron) {
        if (!cron.goesByWeek()) {
            return null;
        }
        int minute = cron.minutes.nextSetBit(0);
        int hour = cron.hours.nextSetBit(0);
        int lastHour = cron.hours.length() - 1;
        int hourStep = hour == lastHour ? 1 : cron.hours.nextSetBit(hour + 1) - hour;
        List<Integer> days = cron.weekdays.stream().boxed().toList();
        Rhythm guess;
        if (cron.minutes.cardinality() > 1) {
            guess = new Rhythm(HOUR / cron.minutes.cardinality(), 0, hour, lastHour, days);
        } else if (hour == lastHour) {
            guess = new Rhythm(days.size() == 7 ? DAY : WEEK, minute, hour, 23, days);
        } else {
            guess = new Rhythm(hourStep * HOUR, minute, hour, lastHour + hourStep > 23 ? 23 : lastHour, days);
        }
        if (!PERIODS.contains(guess.every())) {
            return null;
        }
        Cron built = Cron.parse(cron(guess));
        return built.hasSameTimesAs(cron) && built.isInterval() == cron.isInterval() ? guess : null;
    }
}
