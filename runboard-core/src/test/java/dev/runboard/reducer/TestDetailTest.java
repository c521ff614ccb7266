package dev.runboard.reducer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.event.StepEvent.ValueRead;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Check;
import dev.runboard.model.Comparison;
import dev.runboard.model.Edge;
import dev.runboard.model.Entity;
import dev.runboard.model.Step;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.model.TestCase;
import dev.runboard.model.Verdict;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TestDetailTest {
    private static final long TEST = 2;

    private final LogWriter log = new LogWriter().add(LogWriter.declared(1), new AttemptStarted(1));

    @Test
    void theCriticalPathIsTheSlowestChainOfValuesEvenWhenItsLastStepFails() {
        step(1, "slow", 160, StepStatus.PASSED);
        step(2, "quick", 100, StepStatus.PASSED);
        step(3, "joins", 50, StepStatus.PASSED, 2, 1);
        step(4, "short check", 10, StepStatus.PASSED, 3);
        step(5, "long check", 90, StepStatus.FAILED, 3);
        step(6, "alone", 200, StepStatus.PASSED);

        assertThat(criticalPath()).containsExactly("slow", "joins", "long check");
    }

    @Test
    void aRowIsTimedByItsLatestAttemptAndNotByTheWaitForIt() {
        log.after(5).add(LogWriter.finished(1, AttemptStatus.FAILED));
        log.after(60_000).add(new AttemptStarted(1)).after(7).add(LogWriter.finished(1, AttemptStatus.PASSED));

        assertThat(log.reduce().outlineChanges(0, 9).entities())
                .singleElement()
                .isInstanceOfSatisfying(
                        TestCase.class,
                        row -> assertThat(row.endedAt() - row.startedAt()).isEqualTo(7));
    }

    @Test
    void waitingForAParallelSiblingIsNotCountedTwice() {
        step(1, "alone", 150, StepStatus.PASSED);
        log.add(
                declared(2, "producer"),
                declared(3, "waits"),
                new StepStarted(1, 2),
                new StepStarted(1, 3),
                new ValueRead(1, 3, 2));
        log.after(100).add(finished(2, StepStatus.PASSED)).after(10).add(finished(3, StepStatus.PASSED));

        assertThat(criticalPath()).containsExactly("alone");
    }

    @Test
    void readingAValueTwiceIsOneEdge() {
        step(1, "gives", 1, StepStatus.PASSED);
        step(2, "takes", 1, StepStatus.PASSED, 1, 1);

        assertThat(entities(Edge.class)).hasSize(1);
    }

    @Test
    void aPollingCheckIsOverwrittenInPlace() {
        log.add(declared(1, "polls"), new StepStarted(1, 1), polled(28), polled(29));

        assertThat(entities(Check.class))
                .singleElement()
                .extracting("verdict", "comparison.actual")
                .containsExactly(Verdict.PENDING, IntNode.valueOf(29));
    }

    @Test
    void nothingLooksAliveInASealedRun() {
        log.add(declared(1, "polls"), declared(2, "later"), new StepStarted(1, 1), polled(28))
                .seal();

        assertThat(entities(Attempt.class)).extracting(Attempt::status).containsExactly(AttemptStatus.UNFINISHED);
        assertThat(entities(Step.class))
                .extracting(Step::status)
                .containsExactly(StepStatus.UNFINISHED, StepStatus.NOT_REACHED);
        assertThat(entities(Check.class)).extracting(Check::verdict).containsExactly(Verdict.UNFINISHED);
    }

    private static Checked polled(int actual) {
        return new Checked(
                1,
                1,
                1,
                Verdict.PENDING,
                new Comparison("balance", "is", IntNode.valueOf(30), IntNode.valueOf(actual), false, 1, null, null));
    }

    private static StepDeclared declared(long step, String name) {
        return new StepDeclared(1, step, null, StepKind.STEP, null, name, null);
    }

    private static StepFinished finished(long step, StepStatus status) {
        return new StepFinished(1, step, status, null, null, null);
    }

    private void step(long step, String name, long millis, StepStatus status, long... reads) {
        log.add(declared(step, name), new StepStarted(1, step));
        Arrays.stream(reads).forEach(from -> log.add(new ValueRead(1, step, from)));
        log.after(millis).add(finished(step, status));
    }

    private <T extends Entity> List<T> entities(Class<T> type) {
        return log.reduce().detailChanges(TEST, 0, 1000).entities().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .sorted(Comparator.comparingLong(Entity::id))
                .toList();
    }

    private Deque<String> criticalPath() {
        Map<Long, Step> steps = entities(Step.class).stream().collect(Collectors.toMap(Step::id, step -> step));
        Deque<String> names = new ArrayDeque<>();
        for (Long id = entities(Attempt.class).get(0).criticalEnd();
                id != null;
                id = steps.get(id).criticalAfter()) {
            names.push(steps.get(id).name());
        }
        return names;
    }
}
