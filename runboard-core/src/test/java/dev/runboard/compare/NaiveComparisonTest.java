package dev.runboard.compare;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Outcome;
import dev.runboard.triage.TestKey;
import dev.runboard.wire.RunComparison;
import dev.runboard.wire.Section;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random histories, against a comparison that searches lists. */
class NaiveComparisonTest {
    private static final List<Outcome> OUTCOMES = List.of(
            Outcome.PASSED,
            Outcome.PASSED,
            Outcome.PASSED,
            Outcome.FAILED,
            Outcome.FAILED,
            Outcome.PASSED_ON_RETRY,
            Outcome.SKIPPED,
            Outcome.NO_RESULT);
    private static final long[] MILLIS = {0, 499, 500, 501, 999, 1_000, 3_000};

    private record Row(TestKey key, Outcome outcome, long millis) {
        boolean ran() {
            return outcome != Outcome.SKIPPED && outcome != Outcome.NO_RESULT;
        }
    }

    private record Written(String id, boolean whole, List<Row> rows) {
        Optional<Row> find(TestKey key) {
            return rows.stream().filter(row -> row.key().equals(key)).findAny();
        }
    }

    @Test
    void everyListIsWhatSearchingTheRunsGives(@TempDir Path home) {
        Random random = new Random(9);
        Set<String> met = new HashSet<>();
        try (TestConsole console = TestConsole.open(home)) {
            List<Written> newestFirst = new ArrayList<>(List.of(write(console, "r0", random)));
            for (int i = 1; i < 40; i++) {
                Written head = write(console, "r" + i, random);
                Written base = newestFirst.get(random.nextInt(i));
                List<String> changed = answered(console, "head=" + head.id());

                assertThat(changed).as(head.id()).containsExactlyInAnyOrderElementsOf(naive(head, newestFirst));
                assertThat(answered(console, "base=" + base.id() + "&head=" + head.id()))
                        .as(base.id() + " to " + head.id())
                        .containsExactlyInAnyOrderElementsOf(naive(head, List.of(base)));
                changed.forEach(line -> met.add(line.substring(0, line.indexOf(' '))));
                newestFirst.add(0, head);
            }
        }
        assertThat(met).hasSameSizeAs(Section.values());
    }

    private static Written write(TestConsole console, String id, Random random) {
        Script script = new Script().with(run -> run.partial = id.equals("r0") || random.nextBoolean());
        List<Row> rows = new ArrayList<>();
        for (int i = 5 + random.nextInt(20); i > 0; i--) {
            TestKey like = new TestKey(
                    "t" + random.nextInt(4),
                    random.nextBoolean() ? null : "EUR",
                    random.nextInt(4) > 0 ? null : Map.of("sum", "" + random.nextInt(2)));
            int repeats = (int) rows.stream()
                    .filter(row -> like.equals(new TestKey(
                            row.key().identity(), row.key().variant(), row.key().parameters())))
                    .count();
            Outcome outcome = rows.isEmpty() ? Outcome.FAILED : OUTCOMES.get(random.nextInt(OUTCOMES.size()));
            Row row = new Row(
                    new TestKey(like.identity(), like.variant(), like.parameters(), repeats),
                    outcome,
                    MILLIS[random.nextInt(MILLIS.length)]);
            rows.add(row);
            script.test(like, outcome, row.millis(), "broke");
        }
        script.to(console, id);
        return new Written(id, !script.partial, rows);
    }

    private static List<String> answered(TestConsole console, String query) {
        return console.get("/api/compare?" + query, RunComparison.class).sections().stream()
                .flatMap(page -> page.tests().stream()
                        .map(test -> page.section() + " "
                                + new TestKey(
                                        test.identity(),
                                        test.variant(),
                                        test.parameters(),
                                        requireNonNullElse(test.occurrence(), 1) - 1)))
                .toList();
    }

    private static List<String> naive(Written head, List<Written> earlier) {
        List<String> lines = new ArrayList<>();
        int deepest = 0;
        for (Row now : head.rows()) {
            Row before = null;
            boolean added = false;
            for (Written run : now.outcome() == Outcome.NO_RESULT ? earlier.subList(0, 1) : earlier) {
                deepest = Math.max(deepest, earlier.indexOf(run));
                boolean lacked = run.whole() && run.find(now.key()).isEmpty();
                added = lacked && before == null;
                Row found = run.find(now.key())
                        .filter(row -> row.outcome() != Outcome.NO_RESULT)
                        .orElse(null);
                if (before == null || (found != null && found.outcome() == Outcome.FAILED)) {
                    before = found;
                }
                if (lacked || (found != null && (found.ran() || !now.ran()))) {
                    break;
                }
            }
            sections(before, now, added).forEach(section -> lines.add(section + " " + now.key()));
        }
        for (int i = 0; i <= (head.whole() ? deepest : 0); i++) {
            for (Row before : earlier.get(i).rows()) {
                boolean toldSince = earlier.subList(0, i).stream()
                        .anyMatch(run -> run.whole() || run.find(before.key()).isPresent());
                if (head.find(before.key()).isEmpty() && !toldSince) {
                    if (before.outcome() == Outcome.FAILED) {
                        lines.add(Section.UNVERIFIED + " " + before.key());
                    }
                    if (head.whole() || before.ran()) {
                        lines.add((head.whole() ? Section.REMOVED : Section.NOT_RUN) + " " + before.key());
                    }
                }
            }
        }
        return lines;
    }

    private static List<Section> sections(@Nullable Row before, Row now, boolean added) {
        List<Section> sections = new ArrayList<>(added ? List.of(Section.ADDED) : List.of());
        boolean failed = before != null && before.outcome() == Outcome.FAILED;
        if (now.outcome() == Outcome.FAILED) {
            sections.add(
                    failed
                            ? Section.STILL_FAILING
                            : before != null || added ? Section.NEWLY_FAILING : Section.NO_EARLIER_RESULT);
        } else if (now.outcome() == Outcome.PASSED_ON_RETRY) {
            sections.add(Section.PASSED_ON_RETRY);
        } else if (failed) {
            sections.addAll(now.ran() ? List.of(Section.FIXED) : List.of(Section.UNVERIFIED, Section.NOT_RUN));
        } else if (before != null && before.ran() && !now.ran()) {
            sections.add(Section.NOT_RUN);
        } else if (before != null
                && before.outcome() == Outcome.PASSED
                && now.millis() >= Math.max(2 * before.millis(), before.millis() + 500)) {
            sections.add(Section.SLOWER);
        }
        return sections;
    }
}
