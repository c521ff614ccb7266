package dev.runboard.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.runboard.trouble.Refusal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the cron parser against cron-utils, on the Unix syntax that both read. */
class CronAgreementTest {
    private static final CronParser THEIRS = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));
    private static final List<String> MONTHS =
            List.of("", "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC");
    private static final List<String> DAYS = List.of("", "MON", "TUE", "WED", "THU", "FRI", "SAT");
    private static final int[] LEAST = {0, 0, 1, 1, 0};
    private static final int[] MOST = {59, 23, 31, 12, 7};

    private final Random random = new Random(11);

    @Test
    void bothFindTheSameTicks() {
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            String cron = String.join(" ", fields());
            ExecutionTime theirs = ExecutionTime.forCron(THEIRS.parse(cron));
            ZonedDateTime time = Instant.ofEpochSecond(random.nextLong(1_700_000_000, 4_000_000_000L))
                    .atZone(ZoneOffset.UTC);
            for (int tick = 0; tick < 4; tick++) {
                Optional<Long> expected =
                        theirs.nextExecution(time).map(next -> next.toInstant().toEpochMilli());
                Optional<Long> ours = next(cron, time);
                if (!ours.equals(expected)) {
                    differences.add(cron + " after " + time + ": " + ours.map(Instant::ofEpochMilli) + ", not "
                            + expected.map(Instant::ofEpochMilli));
                    break;
                }
                time = ours.map(millis -> Instant.ofEpochMilli(millis).atZone(ZoneOffset.UTC))
                        .orElse(time);
            }
        }
        assertThat(differences).isEmpty();
    }

    @Test
    void bothRefuseACronWithOneBrokenField() {
        for (int i = 0; i < 300; i++) {
            String[] fields = fields();
            int at = random.nextInt(5);
            int tooHigh = MOST[at] + 1 + random.nextInt(30);
            List<String> broken =
                    List.of("" + tooHigh, "1-" + tooHigh, "1," + tooHigh, "*/0", "1-", "*/", "x", "1.5", "?", "");
            fields[at] = broken.get(random.nextInt(broken.size()));
            String cron = String.join(" ", fields);

            assertThat(catchThrowable(() -> THEIRS.parse(cron))).as(cron).isInstanceOf(IllegalArgumentException.class);
            assertThat(catchThrowable(() -> Cron.parse(cron))).as(cron).isInstanceOf(Refusal.class);
        }
    }

    /** Where Runboard refuses a cron that never fires, cron-utils finds no tick. */
    private static Optional<Long> next(String cron, ZonedDateTime time) {
        try {
            return Optional.of(Timetable.of(cron, "UTC").after(time.toInstant().toEpochMilli()));
        } catch (Refusal refusal) {
            assertThat(refusal).hasMessageContaining("never fire");
            return Optional.empty();
        }
    }

    private String[] fields() {
        return IntStream.range(0, 5).mapToObj(this::field).toArray(String[]::new);
    }

    private String field(int at) {
        return switch (random.nextInt(5)) {
            case 0, 1 -> "*";
            case 2 -> "*/" + random.nextInt(1, MOST[at]);
            default ->
                Stream.generate(() -> part(at)).limit(random.nextInt(1, 4)).collect(Collectors.joining(","));
        };
    }

    private String part(int at) {
        int first = random.nextInt(LEAST[at], MOST[at]);
        int last = random.nextInt(first + 1, MOST[at] + 1);
        return switch (random.nextInt(4)) {
            case 0 -> value(at, first);
            case 1 -> value(at, last);
            case 2 -> value(at, first) + "-" + value(at, last);
            default -> first + "-" + last + "/" + random.nextInt(1, 6);
        };
    }

    private String value(int at, int value) {
        List<String> names = at == 3 ? MONTHS : at == 4 ? DAYS : List.of();
        return value > 0 && value < names.size() && random.nextBoolean() ? names.get(value) : String.valueOf(value);
    }
}
