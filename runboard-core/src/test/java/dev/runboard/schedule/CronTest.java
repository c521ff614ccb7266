package dev.runboard.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.trouble.Refusal;
import dev.runboard.wire.Frequency;
import dev.runboard.wire.Rhythm;
import dev.runboard.wire.Timing;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 3 * * *          | 2027-01-03T03:00
            */20 * * * *       | 2027-01-02T13:40
            10/25 13 * * *     | 2027-01-02T13:35
            0 9-17/4 * * mon   | 2027-01-04T09:00
            0 0 * * 7          | 2027-01-03T00:00
            0 0 * * FRI-SUN    | 2027-01-03T00:00
            0 0 29 feb *       | 2028-02-29T00:00
            0 0 15 * 2         | 2027-01-05T00:00
            0 0 30 2 1         | 2027-02-01T00:00
            0 0 */10 * 4       | 2027-01-07T00:00
            @monthly           | 2027-02-01T00:00
            """)
    void aCronIsReadAsUnixReadsIt(String cron, LocalDateTime next) {
        assertThat(Cron.parse(cron).after(LocalDateTime.parse("2027-01-02T13:20:00")))
                .isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            60 * * * *         | minute is "60"
            0 24 * * *         | hour is "24"
            0 0 0 * *          | day of the month is "0"
            0 0 * 13 *         | month is "13"
            0 0 * * someday    | day of the week is "someday"
            1,,2 * * * *       | minute is ""
            */0 * * * *        | step of 0
            */90 * * * *       | step of 90
            0 22-2 * * *       | runs backwards
            0 0 30 2 *         | never fire
            0 0 31 4,6 *       | never fire
            0 0 3 * * *        | Spring or Quartz
            0 0 3 ? * 2 2030   | and the year
            0 0 L * *          | Quartz's
            0 0 * * 5#3        | Quartz's
            0 3 * *            | five fields
            ''                 | five fields
            """)
    void aBadCronIsRefusedWithItsFieldAndWhy(String cron, String why) {
        assertThatThrownBy(() -> Cron.parse(cron))
                .hasMessageContaining(why)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.field()).isEqualTo("cron"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 3 * * *            | daily at 03:00                       | DAILY
            */5 * * * *          | every 5 min                          | MINUTES
            30 * * * *           | hourly at :30                        | HOURS
            15 */12 * * *        | every 12 hours at :15                | HOURS
            0 3 * * mon,wed      | Mon, Wed at 03:00                    | WEEKLY
            */15 9-17 * * 1-5    | every 15 min, 09:00–17:45, Mon–Fri   | MINUTES
            0 3-23/6 * * *       | every 6 hours, 03:00–21:00           | HOURS
            */7 * * * *          | cron */7 * * * *                     | MINUTES
            0 3,4,9 * * *        | cron 0 3,4,9 * * *                   | HOURS
            0 3 1-31 * mon       | daily at 03:00                       | DAILY
            0 3 1 * *            | cron 0 3 1 * *                       | RARELY
            """)
    void aCronIsSaidInWordsOnlyWhereTheBuilderCouldHaveMadeIt(String cron, String words, Frequency frequency) {
        Timing timing = Timings.of(cron, "UTC", 0);

        assertThat(timing.words()).isEqualTo(words);
        assertThat(timing.frequency()).isEqualTo(frequency);
        assertThat(timing.rhythm() == null).isEqualTo(words.startsWith("cron"));
    }

    @Test
    void whateverTheBuilderMakesItCanOpenAgain() {
        Random random = new Random(7);
        List<Integer> periods = List.of(5, 10, 15, 20, 30, 60, 120, 180, 240, 360, 480, 720, 1440, 10080);
        for (int i = 0; i < 1000; i++) {
            int hour = random.nextBoolean() ? 0 : random.nextInt(24);
            Rhythm chosen = new Rhythm(
                    periods.get(random.nextInt(periods.size())),
                    random.nextInt(60),
                    hour,
                    random.nextBoolean() ? 23 : random.nextInt(hour, 24),
                    random.ints(random.nextInt(1, 12), 1, 8).distinct().boxed().toList());
            Timing built = Timings.of(chosen, "UTC", 0);

            assertThat(built.rhythm()).as(built.cron()).isNotNull();
            assertThat(Cron.parse(Rhythms.cron(built.rhythm())).hasSameTimesAs(Cron.parse(built.cron())))
                    .as(built.cron())
                    .isTrue();
        }
    }
}
