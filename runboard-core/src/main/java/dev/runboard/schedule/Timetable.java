package dev.runboard.schedule;

import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Frequency;
import dev.runboard.wire.Rhythm;
import dev.runboard.wire.Timing;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.stream.Stream;

/** A cron in a time zone: the instants of its ticks, through changes of daylight saving too. */
record Timetable(Cron cron, ZoneId zone) {
    private static final int SHOWN_TICKS = 3;

    static Timetable of(String cron, String zone) {
        Cron parsed = Cron.parse(cron);
        try {
            return new Timetable(parsed, ZoneId.of(zone.strip()));
        } catch (DateTimeException e) {
            throw Refusal.ofField(
                    "zone", "The zone \"" + zone + "\" is unknown. Use a name such as Europe/Berlin or UTC.");
        }
    }

    /** The first tick after this time. */
    long after(long millis) {
        Instant time = Instant.ofEpochMilli(millis);
        return (cron.isInterval() ? nextInterval(time) : nextTimeOfDay(time)).toEpochMilli();
    }

    /** Fires whenever the clock shows a match: in both passes of a repeated hour, and not for an hour that is left out. */
    private Instant nextInterval(Instant time) {
        Instant from = time;
        Instant inForce = time;
        while (true) {
            ZoneOffset offset = zone.getRules().getOffset(inForce);
            Instant tick = cron.after(LocalDateTime.ofInstant(from, offset)).toInstant(offset);
            ZoneOffsetTransition change = zone.getRules().nextTransition(inForce);
            if (change == null || tick.isBefore(change.getInstant())) {
                return tick;
            }
            inForce = change.getInstant();
            from = inForce.minusMillis(1);
        }
    }

    /** Fires once, when the clock first reaches the time or jumps over it. */
    private Instant nextTimeOfDay(Instant time) {
        LocalDateTime shown = LocalDateTime.ofInstant(time, zone);
        while (true) {
            shown = cron.after(shown);
            ZoneOffsetTransition change = zone.getRules().getTransition(shown);
            Instant tick = change != null && change.isGap()
                    ? change.getInstant()
                    : shown.atZone(zone).withEarlierOffsetAtOverlap().toInstant();
            if (tick.isAfter(time)) {
                return tick;
            }
        }
    }

    Timing timing(long now) {
        Rhythm rhythm = Rhythms.of(cron);
        return new Timing(
                cron.text,
                zone.getId(),
                rhythm == null ? "cron " + cron.text : RhythmWords.of(rhythm),
                frequency(),
                rhythm,
                Stream.iterate(after(now), this::after).limit(SHOWN_TICKS).toList());
    }

    Frequency frequency() {
        if (!cron.goesByWeek()) {
            return Frequency.RARELY;
        }
        if (cron.minutes.cardinality() * cron.hours.cardinality() > 1) {
            return cron.isInterval() && cron.minutes.cardinality() > 1 ? Frequency.MINUTES : Frequency.HOURS;
        }
        return cron.weekdays.cardinality() == 7 ? Frequency.DAILY : Frequency.WEEKLY;
    }

    @Override
    public String toString() {
        return cron.text + " " + zone.getId();
    }
}
