package dev.runboard.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.capture.TouchLog;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.Bound;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.model.TouchKind;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Progress;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.Touches;
import dev.runboard.scenario.defined.DefinedScenario;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TouchesTest {
    record Pay(String card) {}

    interface Paid {}

    private final List<RunEvent> log = new CopyOnWriteArrayList<>();

    private List<Touched> run(Scenario... scenarios) {
        var sink = new EventSink() {
            @Override
            public void emit(RunEvent event) {
                log.add(event);
            }

            @Override
            public void emit(RunEvent event, long at) {
                log.add(event);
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
        try (var engine = new Engine(List.of(), getClass().getClassLoader())) {
            engine.prepare(List.of(scenarios), sink).run();
        }
        return log.stream()
                .filter(Touched.class::isInstance)
                .map(Touched.class::cast)
                .toList();
    }

    private List<Touched> touchesOf(Declaration steps) {
        return run(Scenario.of("Till", "Pays", steps));
    }

    @Test
    void bindingsFollowTheDeclarationOfSkippedAndBrowserScenariosToo() {
        run(
                Scenario.of("Till", "Pays", s -> {})
                        .withSlice("Pay")
                        .withSlice("Books", "Post")
                        .withSlice("Pay")
                        .withSkip("later"),
                Scenario.inBrowser("Till", "Opens", "till.js").withSlice("Open"));

        assertThat(log.subList(1, 3)).containsExactly(new Bound(1, null, "Pay"), new Bound(1, "Books", "Post"));
        assertThat(log.get(4)).isEqualTo(new Bound(2, null, "Open"));
    }

    @Test
    void aBlankSliceIsTheScenariosProblemAndNoBinding() {
        Scenario scenario = Scenario.of("Till", "Pays", s -> {}).withSlice(null);

        assertThat(Plan.of(scenario).problem()).contains("slice is null");
        assertThat(DefinedScenario.of(scenario).slices()).isEmpty();
    }

    @Test
    void anObjectAClassOrANameIsRecordedAsItsTypeAlone() {
        List<Touched> touches = touchesOf(s -> s.act("pays", t -> {
            Touches.command(new Pay("4111"));
            Touches.event(new Paid() {});
            Touches.event("Printed");
            Touches.command(Pay.class);
            Touches.event(null);
            Touches.event(" ");
            Touches.applicationEvent("a payload, which is no name");
        }));

        assertThat(touches)
                .extracting("kind", "name", "fullName")
                .containsExactly(
                        tuple(TouchKind.COMMAND, "Pay", Pay.class.getName()),
                                tuple(TouchKind.EVENT, "Paid", Paid.class.getName()),
                        tuple(TouchKind.EVENT, "Printed", null), tuple(TouchKind.COMMAND, "Pay", Pay.class.getName()));
        assertThat(log.toString()).doesNotContain("card=");
    }

    @Test
    void onlyAWhenAndWhatIsBeneathItActs() {
        List<Touched> touches = touchesOf(s -> {
            s.setUp("given", t -> {
                t.after("cleanup", after -> Touches.event("cleanup"));
                t.steps(inner -> inner.act("helper", u -> Touches.event("given")));
            });
            s.group("group").act("when", t -> t.steps(inner -> inner.setUp("helper", u -> Touches.event("when"))));
            s.then("then", t -> Touches.event("then"));
        });

        assertThat(touches)
                .extracting("name", "acting")
                .containsExactly(
                        tuple("given", false), tuple("when", true), tuple("then", false), tuple("cleanup", false));
    }

    @Test
    void carriedWorkCountsAfterItsStepHasEndedButNotAfterItsAttempt() {
        List<Runnable> later = new CopyOnWriteArrayList<>();
        touchesOf(s -> {
            s.act(
                    "orders",
                    t -> Stream.of("In time", "Too late")
                            .forEach(name -> later.add(Progress.carry(() -> Touches.event(name)))));
            s.then("it is done", t -> CompletableFuture.runAsync(later.get(0)).join());
        });
        later.get(1).run();

        assertThat(log)
                .filteredOn(Touched.class::isInstance)
                .extracting("name", "acting")
                .containsExactly(tuple("In time", true));
    }

    @Test
    void aLoopThatRepeatsItselfDoesNotCrowdOutANewType() {
        List<Touched> touches = touchesOf(s -> s.act("loops", t -> {
            IntStream.range(0, 50_000).forEach(i -> Touches.event(i % 2 == 0 ? "Tick" : "Tock"));
            Touches.event("Rang");
        }));

        assertThat(touches).hasSize(101).last().extracting(Touched::name).isEqualTo("Rang");
    }

    @Test
    void anAttemptKeepsSoManyAndSaysSo() {
        assertThat(touchesOf(s -> s.act("floods", t -> IntStream.range(0, 5_000).forEach(i -> Touches.event("E" + i)))))
                .hasSize(TouchLog.MOST);
        assertThat(log)
                .filteredOn(TestEvent.Logged.class::isInstance)
                .singleElement()
                .asString()
                .contains("left out");
    }

    @Test
    void outsideARunNothingIsAllocated() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Pay pay = new Pay("4111");
        Touches.command(pay);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 100_000; i++) {
            Touches.command(pay);
            Touches.event(pay);
            Touches.applicationEvent(pay);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
    }
}
