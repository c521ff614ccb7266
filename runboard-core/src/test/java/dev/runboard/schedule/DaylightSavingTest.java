package dev.runboard.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaylightSavingTest {
    private static final long DAY = Duration.ofDays(1).toMillis();

    private static List<Long> ticks(Timetable times, long after, long until) {
        return Stream.iterate(times.after(after), tick -> tick <= until, times::after)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Europe/Berlin,       30 2 * * *, 2024-03-31, 03:00+02:00
            Europe/Berlin,       30 2 * * *, 2024-10-27, 02:30+02:00
            America/New_York,    30 2 * * *, 2024-03-10, 03:00-04:00
            America/New_York,    30 1 * * *, 2024-11-03, 01:30-04:00
            Australia/Lord_Howe, 15 2 * * *, 2024-10-06, 02:30+11:00
            Australia/Lord_Howe, 30 2 * * *, 2024-10-06, 02:30+11:00
            Australia/Lord_Howe, 45 1 * * *, 2024-04-07, 01:45+11:00
            America/Havana,      30 0 * * *, 2024-03-10, 01:00-04:00
            """)
    void aTimeOfDayFiresOnceWhenTheClockFirstReachesOrPassesIt(String zone, String cron, LocalDate day, String at) {
        Timetable times = Timetable.of(cron, zone);
        long start = day.atStartOfDay(times.zone()).toInstant().toEpochMilli();
        long end = day.plusDays(1).atStartOfDay(times.zone()).toInstant().toEpochMilli();

        assertThat(ticks(times, start - 1, end - 1))
                .map(tick -> Instant.ofEpochMilli(tick)
                        .atZone(times.zone())
                        .toOffsetDateTime()
                        .toOffsetTime()
                        .toString())
                .containsExactly(at);
    }

    @Test
    void anIntervalOfSeveralHoursStaysOnItsHoursAndLosesNoTick() {
        Timetable times = Timetable.of("0 */2 * * *", "Europe/Berlin");
        long spring = Instant.parse("2024-03-30T22:30:00Z").toEpochMilli();
        long autumn = Instant.parse("2024-10-26T21:30:00Z").toEpochMilli();

        assertThat(hours(times, spring)).containsExactly(0, 3, 4, 6);
        assertThat(hours(times, autumn)).containsExactly(0, 2, 4, 6);
    }

    private static List<Integer> hours(Timetable times, long after) {
        return Stream.iterate(times.after(after), times::after)
                .limit(4)
                .map(tick -> Instant.ofEpochMilli(tick).atZone(times.zone()).getHour())
                .toList();
    }

    @Property(tries = 300, seed = "7")
    void aroundAnyChangeOfAnyZoneEachDayHasOneTickAndIntervalsKeepTheirRhythm(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        String zone;
        ZoneOffsetTransition change;
        do {
            zone = random.nextInt(10) == 0 ? "Australia/Lord_Howe" : zones.get(random.nextInt(zones.size()));
            Instant from = Instant.parse("2021-01-01T00:00:00Z").plus(Duration.ofDays(random.nextInt(3000)));
            change = ZoneId.of(zone).getRules().nextTransition(from);
        } while (change == null);
        long at = change.getInstant().toEpochMilli();
        LocalDateTime near = change.getDateTimeBefore().plusMinutes(random.nextInt(-90, 90));
        Timetable daily = Timetable.of(near.getMinute() + " " + near.getHour() + " * * *", zone);

        List<Long> days = ticks(daily, at - 5 * DAY / 2, at + 5 * DAY / 2);
        assertThat(days).as("%s around %s", daily, change).hasSize(5);
        long asked = at + random.nextLong(-DAY / 8, DAY / 8);
        assertThat(daily.after(asked))
                .isEqualTo(
                        days.stream().filter(tick -> tick > asked).findFirst().orElseThrow());

        int minutes =
                change.getDuration().toMinutesPart() == 0 ? List.of(5, 20, 60).get(random.nextInt(3)) : 15;
        Timetable interval = Timetable.of((minutes == 60 ? near.getMinute() : "*/" + minutes) + " * * * *", zone);
        List<Long> beats = ticks(interval, at - DAY / 6, at + DAY / 6);
        assertThat(IntStream.range(1, beats.size()).mapToObj(i -> beats.get(i) - beats.get(i - 1)))
                .as("%s around %s", interval, change)
                .containsOnly(minutes * 60_000L);
    }
}
