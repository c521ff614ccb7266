package dev.runboard.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.TestCase;
import dev.runboard.reducer.RandomLog;
import dev.runboard.reducer.RunReducer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private static final int ALL = Integer.MAX_VALUE;

    private static List<Frame> frames(List<Envelope> log, long expectedEvents) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Recorder recorder = new Recorder("run", expectedEvents, out);
        for (Envelope event : log) {
            recorder.add(event);
        }
        recorder.finish();
        return Json.read(out.toByteArray(), Recording.class).frames();
    }

    private static Envelope event(long seq, String publisher, long at) {
        return new Envelope(seq, publisher, seq, at, new LaneOpened("lane"));
    }

    /** Compared as JSON, in which a number has no Java type. */
    private static List<String> json(Collection<Entity> entities) {
        return entities.stream()
                .map(entity -> new String(Json.write(entity), UTF_8))
                .sorted()
                .toList();
    }

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void theFramesUpToAnyPointAddUpToTheReducersStateThere(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Envelope> log = RandomLog.of(seed).stream()
                .map(e -> random.nextInt(30) > 0
                        ? e
                        : new Envelope(e.seq(), e.publisher(), e.n(), 1 + random.nextInt(9000), e.event()))
                .toList();
        RunReducer reducer = RunReducer.whole("run");
        Map<Optional<Long>, Map<Long, Entity>> held = new HashMap<>();
        List<Frame> frames = frames(log, random.nextInt(20_000));
        int taken = 0;

        for (Frame frame : frames) {
            Changes outline = frame.changes().get(0);
            while (taken < outline.cursor()) {
                reducer.apply(log.get(taken++));
            }
            for (Changes changes : frame.changes()) {
                Map<Long, Entity> entities =
                        held.computeIfAbsent(Optional.ofNullable(changes.test()), test -> new HashMap<>());
                changes.entities().forEach(entity -> entities.put(entity.id(), entity));
                changes.removed().forEach(entities::remove);
            }

            assertThat(outline.summary()).isEqualTo(reducer.summary());
            List<Entity> expected = reducer.outlineChanges(0, ALL).entities();
            assertThat(json(held.getOrDefault(Optional.empty(), Map.of()).values()))
                    .isEqualTo(json(expected));
            for (Entity entity : expected) {
                if (entity instanceof TestCase test) {
                    assertThat(json(held.getOrDefault(Optional.of(test.id()), Map.of())
                                    .values()))
                            .isEqualTo(json(
                                    reducer.detailChanges(test.id(), 0, ALL).entities()));
                }
            }
        }
        log.subList(taken, log.size()).forEach(reducer::apply);
        assertThat(reducer.cursor()).as("the last frame is the end").isEqualTo(taken);
        assertThat(frames).extracting(Frame::at).isSorted();
    }

    @Test
    void timeGoesOnAfterAClockJumpsBackAndIgnoresOneThatIsFarAhead() throws IOException {
        List<Envelope> log = List.of(
                event(1, "a", 5000),
                event(2, "a", 5100),
                event(3, "a", 1000),
                event(4, "a", 1050),
                event(5, "b", 900_000),
                event(6, "b", 900_020));

        assertThat(frames(log, log.size())).extracting(Frame::at).containsExactly(0L, 100L, 100L, 150L, 150L, 170L);
    }

    @Test
    void aRunThatTakesAMomentOrADayHasFramesEnoughToScrubAndNoMore() throws IOException {
        for (long millisApart : new long[] {0, 5000}) {
            List<Envelope> log = LongStream.rangeClosed(1, 20_000)
                    .mapToObj(n -> event(n, "a", 1 + n * millisApart))
                    .toList();

            assertThat(frames(log, log.size())).hasSizeBetween(900, 3000);
        }
    }
}
