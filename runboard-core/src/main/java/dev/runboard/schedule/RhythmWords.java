package dev.runboard.schedule;

import dev.runboard.wire.Rhythm;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Says a rhythm in a few words, such as "daily at 03:00". */
final class RhythmWords {
    private static final List<String> DAYS = List.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun");

    private RhythmWords() {}

    static String of(Rhythm rhythm) {
        int every = rhythm.every();
        if (every >= Rhythms.DAY) {
            return (every == Rhythms.DAY ? "daily" : days(rhythm.days())) + " at "
                    + time(rhythm.hour(), rhythm.minute());
        }
        int hours = every / Rhythms.HOUR;
        String words = hours == 0 ? "every " + every + " min" : hours == 1 ? "hourly" : "every " + hours + " hours";
        if (rhythm.hour() > 0 || rhythm.lastHour() < 23) {
            String last = hours == 0
                    ? time(rhythm.lastHour(), Rhythms.HOUR - every)
                    : time(rhythm.lastHour() - (rhythm.lastHour() - rhythm.hour()) % hours, rhythm.minute());
            words += ", " + time(rhythm.hour(), rhythm.minute()) + "–" + last;
        } else if (hours > 0) {
            words += " at " + time(0, rhythm.minute()).substring(2);
        }
        return rhythm.days().size() == 7 ? words : words + ", " + days(rhythm.days());
    }

    private static String days(List<Integer> days) {
        int first = days.get(0);
        int last = days.get(days.size() - 1);
        return days.size() > 3 && last - first + 1 == days.size()
                ? DAYS.get(first - 1) + "–" + DAYS.get(last - 1)
                : days.stream().map(day -> DAYS.get(day - 1)).collect(Collectors.joining(", "));
    }

    private static String time(int hour, int minute) {
        return String.format(Locale.ROOT, "%02d:%02d", hour, minute);
    }
}
