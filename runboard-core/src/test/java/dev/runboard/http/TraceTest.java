package dev.runboard.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.HelperCall;
import dev.runboard.model.Ran;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepContext;
import dev.runboard.scenario.Steps;
import dev.runboard.wire.EventPage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Trace and Events read, from real declarations through the engine and the reducer. */
class TraceTest {
    @TempDir
    Path home;

    private List<Entity> entities = List.of();

    private static void signIn(Steps s) {
        s.act("types", t -> {});
        s.act("submits", t -> {});
    }

    private static void buy(Steps s) {
        buy(s, true);
    }

    private static void buy(Steps s, boolean inStock) {
        signIn(s);
        s.then("pays", t -> t.check("in stock", true, inStock));
        s.then("ships", t -> {});
    }

    private static void asAdmin(Runnable steps) {
        steps.run();
    }

    private static void nest(Steps s, int levels) {
        if (levels > 0) {
            s.group("level " + levels, g -> nest(g, levels - 1));
        } else {
            s.act("deepest", t -> {});
        }
    }

    private static void both(Steps s) {
        Steps open = s.parallel("at once");
        open.act("one", t -> {});
        signIn(open);
    }

    private static void pageThrough(StepContext t) {
        t.loop("pages", List.of(1), (each, page) -> each.act("reads", read -> {}));
        t.steps(TraceTest::signIn);
    }

    @Test
    void aHelperHoldsItsStepsAndTheHelpersThatItCalls() {
        assertThat(trace(s -> {
                    s.act("first", t -> {});
                    buy(s);
                }))
                .isEqualTo("first, buy()[signIn()[types, submits], pays, ships]");

        HelperCall buy = helpers().get(0);
        assertThat(buy.ran()).isEqualTo(new Ran(4, 0));
        assertThat(buy.source().file()).isEqualTo("dev/runboard/http/TraceTest.java");
        assertThat(buy.calledAt().line()).isGreaterThan(buy.source().line());
        assertThat(buy.endedAt()).isGreaterThanOrEqualTo(buy.startedAt());
    }

    @Test
    void aFailureFailsTheHelpersAroundItAndLaterOnesAreNotReached() {
        trace(s -> {
            buy(s, false);
            signIn(s);
        });

        assertThat(helpers())
                .extracting(call -> call.name() + " " + call.status() + " "
                        + call.ran().started() + "/" + call.ran().failed())
                .containsExactly("buy FAILED 3/1", "signIn PASSED 2/0", "signIn NOT_REACHED 0/0");
        assertThat(helpers().get(2).startedAt()).isNull();
    }

    @Test
    void twoCallsOnOneLineAreTwoAndTheCallsOfAJavaLoopAreOne() {
        assertThat(trace(s -> List.of(opens(s), opens(s)).forEach(name -> {})))
                .isEqualTo("opens()[opens], opens()[opens]");
        assertThat(trace(s -> {
                    for (int round = 0; round < 2; round++) {
                        signIn(s);
                    }
                }))
                .isEqualTo("signIn()[types, submits, types, submits]");
    }

    private static Object opens(Steps s) {
        return s.given("opens", t -> 1);
    }

    @Test
    void theDeclarationItselfLambdasAndTheJdkAreNoHelpers() {
        assertThat(trace(TraceTest::signIn)).isEqualTo("types, submits");
        assertThat(trace(s -> List.of("a", "b").forEach(name -> s.act(name, t -> {}))))
                .isEqualTo("a, b");
        assertThat(trace(s -> asAdmin(() -> s.act("deletes", t -> {})))).isEqualTo("asAdmin()[deletes]");
    }

    @Test
    void aBlockInAHelperDoesNotRepeatThatHelper() {
        assertThat(trace(s -> both(s))).isEqualTo("both()[at once[one, signIn()[types, submits]]]");
        assertThat(trace(s -> nest(s, 2))).isEqualTo("nest()[level 2[nest()[level 1[nest()[deepest]]]]]");
    }

    @Test
    void aHelperThatARunningStepCallsIsBeneathThatStep() {
        assertThat(trace(s -> s.act("browses", t -> pageThrough(t))))
                .isEqualTo("browses[pageThrough()[pages[#1 1[reads]], types, submits]]");
    }

    @Test
    void aLoopCountsTheIterationsThatRanEvenIfTheyOrItAreEmpty() {
        trace(s -> {
            s.loop("none", List.of(), (each, item) -> {});
            s.loop("some", List.of(1, 2, 3, 4), (each, item) -> {
                if (item > 1) {
                    buy(each, item < 3);
                }
            });
        });

        assertThat(all(Step.class))
                .filteredOn(step -> step.ran() != null && step.startedAt() != null)
                .extracting(step -> step.name() + " " + step.ran().started() + "/"
                        + step.ran().failed())
                .containsExactly("none 0/0", "some 3/1", "#1 1 0/0", "#2 2 4/0", "#3 3 3/1");
    }

    @Test
    void theFirstPageOfALongLoopHasTheWayToItsFailure() {
        List<Integer> items = IntStream.rangeClosed(1, 400).boxed().toList();

        String firstPage = trace(s -> s.loop("items", items, (each, item) -> buy(each, item < 400)));

        assertThat(firstPage).startsWith("items[#1 1[").doesNotContain("#399").endsWith("#400 400[buy()[pays]]]");
    }

    @Test
    void theEventsOfOneTestComeInPagesWithoutThoseOfOthers() {
        Scenario brief = Scenario.of("Shop", "Brief", TraceTest::signIn);
        Scenario lengthy =
                Scenario.of("Shop", "Long", s -> IntStream.range(0, 800).forEach(n -> s.act("step " + n, t -> {})));
        try (TestConsole console = TestConsole.open(home, brief, lengthy)) {
            String run = "/api/runs/"
                    + console.awaitEnd(console.start("Shop/Brief", "Shop/Long")).id();
            long test = console.get(run + "/changes", Changes.class).entities().stream()
                    .filter(entity ->
                            entity instanceof TestCase row && row.name().equals("Long"))
                    .findAny()
                    .orElseThrow()
                    .id();

            EventPage first = console.get(run + "/events?test=" + test, EventPage.class);
            EventPage second = console.get(run + "/events?test=" + test + "&after=" + first.cursor(), EventPage.class);

            assertThat(List.of(first.more(), second.more())).containsExactly(true, false);
            List<Envelope> events = new ArrayList<>(first.events());
            events.addAll(second.events());
            assertThat(events).extracting(Envelope::seq).isSorted().doesNotHaveDuplicates();
            assertThat(events)
                    .filteredOn(each -> each.event() instanceof StepDeclared)
                    .hasSize(800);
            assertThat(events.get(events.size() - 1).event()).isInstanceOf(TestEvent.AttemptFinished.class);
            assertThat(TestConsole.problem(404, console.send(PlainRequest.get(run + "/events?test=99999"))))
                    .contains("no test 99999");
            assertThat(TestConsole.problem(400, console.send(PlainRequest.get(run + "/events?test=x"))))
                    .contains("\"test\"");
        }
    }

    /** Runs the steps, and gives their tree with each helper as "name()". */
    private String trace(Declaration steps) {
        try (TestConsole console = TestConsole.open(home, Scenario.of("Shop", "Buys", steps))) {
            entities = console
                    .firstDetail(console.awaitEnd(console.start("Shop/Buys")).id())
                    .entities()
                    .stream()
                    .sorted(Comparator.comparingLong(Entity::id))
                    .toList();
        }
        return beneath(null);
    }

    private String beneath(Long id) {
        List<String> rows = new ArrayList<>();
        for (Entity entity : entities) {
            if (entity instanceof Step step
                    && Objects.equals(id, step.helper() == null ? step.parent() : step.helper())) {
                String inside = beneath(step.id());
                rows.add(step.name() + (inside.isEmpty() ? "" : "[" + inside + "]"));
            } else if (entity instanceof HelperCall call
                    && Objects.equals(id, call.caller() == null ? call.parent() : call.caller())) {
                rows.add(call.name() + "()[" + beneath(call.id()) + "]");
            }
        }
        return String.join(", ", rows);
    }

    private List<HelperCall> helpers() {
        return all(HelperCall.class);
    }

    private <T> List<T> all(Class<T> type) {
        return entities.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
