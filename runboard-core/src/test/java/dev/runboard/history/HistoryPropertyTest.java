package dev.runboard.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.RunSummary;
import dev.runboard.wire.ListCounts;
import dev.runboard.wire.RunPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryPropertyTest {
    private static final List<String> LISTS = List.of("runs", "failures", "unreviewed", "unpublished");
    private static final List<String> SEARCHES =
            List.of("e", "1", "DECLINED 7", "ticket-1", "alice", "İ", "me/a fail", "away", "pay/CA", "refund eu");

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void theIndexFindsWhatAScanDoesWhateverHappensToTheRuns(long seed, @TempDir Path home) throws IOException {
        Random random = new Random(seed);
        int rows = 0;
        try (SeededHistory seeded = new SeededHistory(home, random)) {
            RunHistory history = new RunHistory(seeded.runs, seeded.trends);
            for (int step = 0; step < 240; step++) {
                seeded.step();
                // Not from the start, nor after every step: the index must also catch up with many changes at once.
                while (step > 20 && random.nextInt(3) > 0) {
                    rows += compare(history, seeded, random);
                }
            }
            assertThat(seeded.deleted).isPositive();
        }
        assertThat(rows).isGreaterThan(500);
    }

    private static int compare(RunHistory history, SeededHistory seeded, Random random) {
        Map<String, String> query = queryOf(seeded, random);
        String list = query.get("list");
        int offset = random.nextBoolean() ? 0 : random.nextInt(8);
        int limit = random.nextInt(40);
        PlainScan scan = new PlainScan(seeded.stored(), seeded.contents, query);
        List<RunSummary> expected = scan.find(list);

        RunPage page = history.find(new RunQuery(query::get, offset, limit));

        assertThat(page.runs())
                .as("%s", query)
                .isEqualTo(expected.stream().skip(offset).limit(limit).toList());
        assertThat(page.total()).isEqualTo(expected.size());
        int[] counts = LISTS.stream().mapToInt(each -> scan.find(each).size()).toArray();
        assertThat(page.lists()).isEqualTo(new ListCounts(counts[0], counts[1], counts[2], counts[3]));
        if (query.remove("current") != null && !query.containsKey("version")) {
            assertThat(page.hidden()).isEqualTo(scan.find(list).size() - expected.size());
        }
        return page.runs().size();
    }

    private static Map<String, String> queryOf(SeededHistory seeded, Random random) {
        Map<String, String> query = new HashMap<>();
        SeededHistory.VALUES.forEach((name, values) -> {
            if (random.nextInt(8) == 0) {
                query.put(name, seeded.pick(values));
            }
        });
        if (random.nextInt(3) == 0) {
            query.put("q", seeded.pick(SEARCHES));
        }
        if (random.nextInt(4) == 0) {
            query.put("current", "true");
        }
        query.put("list", random.nextBoolean() ? "runs" : seeded.pick(LISTS));
        query.put("sort", seeded.pick(List.of("time", "duration", "suite", "status", "failures")));
        query.put("order", seeded.pick(List.of("asc", "desc")));
        return query;
    }
}
