package dev.runboard.engine;

import static dev.runboard.engine.Recording.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.model.AttemptStatus;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.Steps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ParallelStepsTest {
    @Test
    @Timeout(120)
    void siblingsRunAtTheSameTime() {
        var meeting = new CyclicBarrier(32);
        Recording run = run(s ->
                s.parallel("all", p -> IntStream.range(0, 32).forEach(i -> p.act("meets " + i, t -> meeting.await()))));

        assertThat(run.statuses()).containsExactly(AttemptStatus.PASSED);
    }

    @Test
    @Timeout(120)
    void theEdgeAppearsWhileTheReaderIsStillWaiting() {
        var recording = new Recording();
        Scenario scenario = Recording.scenario(s -> s.parallel("both", p -> {
            var slow = p.given("slow", t -> {
                await().until(() -> !recording.edges().isEmpty());
                return 7;
            });
            p.then("reader", t -> t.check("value", 7, slow.get()));
        }));
        try (Engine engine = Recording.engine()) {
            engine.prepare(List.of(scenario), recording).run();
        }

        assertThat(recording.outline()).containsExactly("both PASSED", "slow PASSED", "reader PASSED");
    }

    @Test
    @Timeout(120)
    void aFailedSiblingEndsItsReadersButNotTheOthers() {
        Recording run = run(s -> s.parallel("all", p -> {
            Handle<Integer> broken = p.given("broken", t -> {
                throw new IOException("no");
            });
            p.then("reader", t -> broken.get());
            p.then("bystander", t -> {});
        }));

        assertThat(run.outline())
                .containsExactly("all FAILED", "broken FAILED", "reader NOT_REACHED", "bystander PASSED");
        assertThat(run.finished("reader").reason()).isEqualTo("broken failed");
    }

    @Test
    @Timeout(120)
    void readingALaterStepIsAnErrorAndNotADeadlock() {
        Recording run = run(s -> {
            var later = new AtomicReference<Handle<Integer>>();
            s.then("early", t -> later.get().get());
            later.set(s.given("late", t -> 1));
        });

        assertThat(run.failure().message()).contains("\"late\" has no value yet");
    }

    @Test
    @Timeout(120)
    void aBlockWiderThanTheThreadBoundFinishesWithBoundedThreads() {
        var most = new AtomicInteger();
        var active = new AtomicInteger();
        Recording run = run(s -> {
            Steps wide = s.parallel("wide");
            Handle<Integer> last = wide.given("zero", t -> 0);
            for (int i = 0; i < 50; i++) {
                Steps inner = wide.parallel("inner " + i);
                for (int j = 0; j < 10; j++) {
                    Handle<Integer> before = last;
                    last = inner.when("add", t -> {
                        most.accumulateAndGet(active.incrementAndGet(), Math::max);
                        int sum = before.get() + 1;
                        active.decrementAndGet();
                        return sum;
                    });
                }
            }
            Handle<Integer> sum = last;
            s.then("sum", t -> t.check("sum", 500, sum.get()));
        });

        assertThat(run.statuses()).containsExactly(AttemptStatus.PASSED);
        assertThat(most.get()).isBetween(1, 65);
    }

    @Property(tries = 40, seed = "11")
    void anyTreeWithBackwardReadsEndsAndFailsExactlyWhenAStepDid(@ForAll long seed) {
        var threw = new AtomicBoolean();
        Recording run = run(s -> grow(s, new Random(seed), 3, new ArrayList<>(), threw));

        assertThat(run.statuses()).containsExactly(threw.get() ? AttemptStatus.FAILED : AttemptStatus.PASSED);
    }

    private static void grow(
            Steps steps, Random random, int depth, List<Handle<Integer>> earlier, AtomicBoolean threw) {
        for (int i = random.nextInt(6); i >= 0; i--) {
            if (depth > 0 && random.nextBoolean()) {
                grow(
                        random.nextBoolean() ? steps.parallel("parallel") : steps.group("group"),
                        random,
                        depth - 1,
                        earlier,
                        threw);
                continue;
            }
            Handle<Integer> input = earlier.isEmpty() ? () -> 0 : earlier.get(random.nextInt(earlier.size()));
            boolean fails = random.nextInt(40) == 0;
            earlier.add(steps.when("step", t -> {
                if (fails) {
                    threw.set(true);
                    throw new IOException("planned");
                }
                return input.get() + 1;
            }));
        }
    }
}
