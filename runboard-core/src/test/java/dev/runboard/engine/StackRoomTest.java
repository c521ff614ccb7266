package dev.runboard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.json.Json;
import dev.runboard.scenario.Progress;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class StackRoomTest {
    @Test
    void aCheckpointNeverOverflowsTheStackInsideTheSink() {
        var entered = new AtomicInteger();
        var left = new AtomicInteger();
        var sink = new EventSink() {
            @Override
            public void emit(RunEvent event) {
                entered.incrementAndGet();
                Json.write(event);
                left.incrementAndGet();
            }

            @Override
            public void emit(RunEvent event, long at) {
                emit(event);
            }

            @Override
            public void attach(TestEvent.Attached file, byte[] content) {
                emit(file);
            }

            @Override
            public String mask(String text) {
                return text;
            }

            @Override
            public void registerSecret(String value) {}
        };
        var overflowed = new AtomicBoolean();
        try (Engine engine = Recording.engine()) {
            engine.prepare(
                            List.of(Recording.scenario(
                                    s -> s.act("recurse", t -> overflowed.set(reportFromTheDeep(0) > 0)))),
                            sink)
                    .run();
        }

        assertThat(overflowed).isTrue();
        assertThat(left).hasValue(entered.get());
    }

    /** Fills the stack, and passes a checkpoint in each of the deepest frames. Returns how far above the end it is. */
    @SuppressWarnings("InfiniteRecursion")
    private static int reportFromTheDeep(int depth) {
        int above = 0;
        try {
            above = reportFromTheDeep(depth + 1) + 1;
            if (above < 3_000) {
                Progress.checkpoint("depth", depth);
            }
        } catch (StackOverflowError full) {
            return above;
        }
        return above;
    }
}
