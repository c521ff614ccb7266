package dev.runboard.reducer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Counts;
import dev.runboard.model.Entity;
import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
class ReducerPropertiesTest {
    private static final int ALL = Integer.MAX_VALUE;

    /** Does what the page does: keeps entities by id, and nothing else. */
    private static final class Viewer {
        final Map<Long, Entity> entities = new HashMap<>();
        long cursor;

        boolean takePage(LongFunction<Changes> source) {
            Changes page = source.apply(cursor);
            if (page.reset()) {
                entities.clear();
            }
            page.entities().forEach(entity -> entities.put(entity.id(), entity));
            page.removed().forEach(entities::remove);
            cursor = page.cursor();
            return page.more();
        }

        Collection<Entity> catchUp(LongFunction<Changes> source) {
            for (int pages = 0; takePage(source); pages++) {
                assertThat(pages).as("paging ends").isLessThan(10_000);
            }
            return entities.values();
        }
    }

    @Property(seed = "1")
    void changesFromAnyCursorInAnyPagesAddUpToTheSnapshot(@ForAll long seed) {
        Random random = new Random(seed);
        int limit = 1 + random.nextInt(8);
        RunReducer run = RunReducer.whole("run");
        List<Viewer> outlines = List.of(new Viewer(), new Viewer(), new Viewer());
        Map<Long, Viewer> details = new HashMap<>();
        for (Envelope event : RandomLog.of(seed)) {
            run.apply(event);
            for (int i = 0; i < outlines.size(); i++) {
                if (random.nextInt(1 + 40 * i) == 0) {
                    outlines.get(i).takePage(after -> run.outlineChanges(after, limit));
                }
            }
            for (long test : tests(run)) {
                if (random.nextInt(4) == 0) {
                    details.computeIfAbsent(test, id -> new Viewer())
                            .takePage(after -> run.detailChanges(test, after, limit));
                }
            }
        }

        for (Viewer viewer : outlines) {
            assertThat(viewer.catchUp(after -> run.outlineChanges(after, limit)))
                    .containsExactlyInAnyOrderElementsOf(
                            run.outlineChanges(0, ALL).entities());
        }
        details.forEach((test, viewer) -> assertThat(viewer.catchUp(after -> run.detailChanges(test, after, limit)))
                .containsExactlyInAnyOrderElementsOf(
                        run.detailChanges(test, 0, ALL).entities()));
    }

    @Property(seed = "2")
    void theLogAndTheStateSurviveAJsonRoundTrip(@ForAll long seed) {
        RunReducer direct = RunReducer.whole("run");
        RunReducer reread = RunReducer.whole("run");
        for (Envelope event : RandomLog.of(seed)) {
            direct.apply(event);
            reread.apply(Json.read(Json.write(event), Envelope.class));
        }

        assertThat(snapshots(reread)).isEqualTo(snapshots(direct));
        for (Changes snapshot : snapshots(direct)) {
            assertThat(Json.read(Json.write(snapshot), Changes.class)).isEqualTo(snapshot);
        }
    }

    @Property(seed = "3")
    void aDetailOpenedAtAnyMomentEqualsOneThatWasKeptAllAlong(@ForAll long seed) {
        Random random = new Random(seed);
        List<Envelope> log = RandomLog.of(seed);
        RunReducer whole = RunReducer.whole("run");
        RunReducer lean = RunReducer.outline("run");
        Set<Long> opened = new HashSet<>();
        for (Envelope event : log) {
            whole.apply(event);
            lean.apply(event);
            for (long test : tests(lean)) {
                if ((event.seq() == log.size() || random.nextInt(200) == 0) && opened.add(test)) {
                    lean.openDetail(
                            test,
                            Arrays.stream(lean.historyOf(test))
                                    .mapToObj(seq -> log.get((int) seq - 1))
                                    .toList());
                }
            }
        }

        assertThat(snapshots(lean)).isEqualTo(snapshots(whole));
    }

    @Property(seed = "4")
    void theKeptCountsEqualARecount(@ForAll long seed) {
        RunReducer run = RunReducer.outline("run");
        RandomLog.of(seed).forEach(run::apply);
        List<Outcome> outcomes = run.outlineChanges(0, ALL).entities().stream()
                .filter(TestCase.class::isInstance)
                .map(test -> ((TestCase) test).outcome())
                .toList();
        Function<Outcome, Integer> count = outcome -> Collections.frequency(outcomes, outcome);

        assertThat(run.summary().counts())
                .isEqualTo(new Counts(
                        outcomes.size(),
                        count.apply(Outcome.PASSED),
                        count.apply(Outcome.PASSED_ON_RETRY),
                        count.apply(Outcome.FAILED),
                        count.apply(Outcome.SKIPPED),
                        count.apply(Outcome.RUNNING),
                        count.apply(Outcome.NO_RESULT)));
    }

    private static List<Long> tests(RunReducer run) {
        return run.outlineChanges(0, ALL).entities().stream()
                .filter(TestCase.class::isInstance)
                .map(Entity::id)
                .toList();
    }

    private static List<Changes> snapshots(RunReducer run) {
        return Stream.concat(
                        Stream.of(run.outlineChanges(0, ALL)),
                        tests(run).stream().map(test -> run.detailChanges(test, 0, ALL)))
                .toList();
    }
}
