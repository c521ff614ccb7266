package dev.runboard.junit.listener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.json.Json;
import dev.runboard.junit.Specifies;
import dev.runboard.junit.steps.Scenarios;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.scenario.Progress;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Touches;
import dev.runboard.wire.EventPage;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecifiesTest extends WithBoard {
    @Retention(RetentionPolicy.RUNTIME)
    @Specifies(value = "Post", model = "Books")
    @interface Posts {}

    @Specifies("Pay")
    abstract static class Payments {}

    static class Till extends Payments {
        @Test
        @Specifies({"Pay", "Print"})
        @Specifies("Count")
        void plain() {}

        @Test
        @Posts
        @Disabled
        void disabled() {}

        @ParameterizedTest
        @ValueSource(ints = 1)
        @Specifies("Row")
        void rows(int row) {}

        @RepeatedTest(1)
        void repeated() {}

        @TestFactory
        @Specifies("Made")
        Stream<DynamicTest> factory() {
            return Stream.of(DynamicTest.dynamicTest("made", () -> {}));
        }

        @Nested
        class Drawer {
            @Test
            void nested() {}
        }
    }

    static class Scripted {
        private static final Scenario BOUND = Scenario.of(
                        "Till", "Refunds", s -> s.act("refunds", t -> Touches.event("Refunded")))
                .withSlice("Refund / 50% #1")
                .withSlice("Books", "Post");

        @Test
        void runs() {
            Scenarios.run(BOUND);
        }

        @TestFactory
        Stream<DynamicTest> catalog() {
            return Scenarios.asTests(List.<ScenarioProvider>of(() -> List.of(BOUND)));
        }
    }

    @Specifies("Pay")
    static class Touching {
        @BeforeEach
        void setUp() {
            Touches.event("Opened");
        }

        @Test
        @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        void pays() {
            Touches.command("Pay");
            Progress.checkpoint("has no step to go to");
            CompletableFuture.runAsync(Progress.carry(() -> Touches.event("Paid")))
                    .join();
        }

        @TestFactory
        Stream<DynamicTest> factory() {
            return Stream.of(DynamicTest.dynamicTest("made", () -> Touches.event("Made")));
        }

        @AfterEach
        void tearDown() {
            Touches.event("Closed");
        }
    }

    static class Rowless {
        @ParameterizedTest
        @MethodSource("missing")
        @Specifies("Row")
        void rows(int row) {}

        @AfterAll
        static void leaks() {
            assertThat("open").isEqualTo("closed");
        }
    }

    private List<RunEvent> log() {
        return Json.read(board.bytes("/api/runs/" + board.onlyRun().id() + "/events"), EventPage.class)
                .events()
                .stream()
                .map(Envelope::event)
                .toList();
    }

    /** By the end of each test's identity. */
    private <E extends TestEvent> Map<String, List<String>> perTest(Class<E> kind, Function<E, String> text) {
        Map<Long, String> names = new HashMap<>();
        Map<String, List<String>> found = new HashMap<>();
        for (RunEvent event : log()) {
            if (event instanceof TestEvent.TestDeclared test) {
                names.put(test.test(), test.identity().replaceFirst(".*#", ""));
            } else if (kind.isInstance(event)) {
                found.computeIfAbsent(names.get(kind.cast(event).test()), name -> new ArrayList<>())
                        .add(text.apply(kind.cast(event)));
            }
        }
        return found;
    }

    private Map<String, List<String>> bindings() {
        return perTest(
                TestEvent.Bound.class, bound -> (bound.model() == null ? "" : bound.model() + ":") + bound.slice());
    }

    @Test
    void everyKindOfTestIsBoundByItsOwnAnnotationsAndThoseAroundIt() {
        assertThat(launches.run(Till.class, Passing.class).getTotalFailureCount())
                .isZero();

        assertThat(bindings())
                .isEqualTo(Map.of(
                        "plain", List.of("Pay", "Print", "Count"),
                        "disabled", List.of("Pay", "Books:Post"),
                        "rows[1]", List.of("Pay", "Row"),
                        "repeated[1]", List.of("Pay"),
                        "factory[1]", List.of("Pay", "Made"),
                        "nested", List.of("Pay")));
        List<RunEvent> log = log();
        for (int i = 1; i < log.size(); i++) {
            if (log.get(i) instanceof TestEvent.Bound) {
                assertThat(log.get(i - 1)).isInstanceOfAny(TestEvent.Bound.class, TestEvent.TestDeclared.class);
            }
        }
    }

    @Test
    void aContainerThatFailsNamesTheSlicesWithinIt() {
        launches.set("event-model", "Shop").run(Rowless.class);

        assertThat(log().stream().filter(RunEvent.FaultRaised.class::isInstance).map(RunEvent.FaultRaised.class::cast))
                .hasSize(2)
                .allSatisfy(fault -> assertThat(fault.slices()).containsExactly(new Binding("Shop", "Row")));
    }

    @Test
    void aScenarioKeepsItsBindingsAndTheSuiteNamesTheModelOfTheRest() {
        launches.set("event-model", "Shop").run(Scripted.class);

        List<String> both = List.of("Shop:Refund / 50% #1", "Books:Post");
        assertThat(bindings()).isEqualTo(Map.of("runs", both, "Till/Refunds", both));
        assertThat(perTest(TestEvent.Touched.class, TestEvent.Touched::name))
                .isEqualTo(Map.of("runs", List.of("Refunded"), "Till/Refunds", List.of("Refunded")));
    }

    @Test
    void aTestsBodyActsAndItsSetUpDoesNot() {
        assertThat(launches.run(Touching.class).getTotalFailureCount()).isZero();

        assertThat(perTest(TestEvent.Touched.class, touch -> touch.name() + (touch.acting() ? "!" : "")))
                .isEqualTo(
                        Map.of("pays", List.of("Opened", "Pay!", "Paid!", "Closed"), "factory[1]", List.of("Made!")));
    }

    @Test
    void withNoBoardABoundTestJustRuns() {
        assertThat(launches.set("enabled", false).run(Touching.class).getTestsSucceededCount())
                .isEqualTo(2);
    }
}
