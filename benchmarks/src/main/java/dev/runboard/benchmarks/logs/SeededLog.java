package dev.runboard.benchmarks.logs;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.event.StepEvent.ValueRead;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Comparison;
import dev.runboard.model.Counts;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.model.Verdict;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The log of a finished run, the same every time, with what reducing it must give. */
public final class SeededLog {
    private static final int TESTS_PER_CLASS = 20;
    private static final String FILE = "com/acme/ledger/LedgerScenarios.java";

    private final Random random = Seed.random();
    private final EventLog events = new EventLog();
    private final Shape shape;
    private int failed;

    public SeededLog(Shape shape) {
        this.shape = shape;
        add(new RunOpened("ledger", "default", null, false));
        add(new LaneOpened("fork 1"));
        for (int test = 1; test <= shape.tests; test++) {
            addTest(test);
        }
        add(new LaneClosed());
        add(new RunSealed());
    }

    private void addTest(int test) {
        String module = "com.acme.module" + test / (TESTS_PER_CLASS * TESTS_PER_CLASS);
        String type = "Ledger" + test / TESTS_PER_CLASS + "Test";
        String name = "booksEntry" + test + "()";
        add(new TestDeclared(test, module + "." + type + "/" + name, List.of(module, type), name, null, List.of()));
        add(new AttemptStarted(test));
        addSteps(test);
        if (random.nextInt(5) == 0) {
            add(new Logged(test, null, "12:00:01 INFO booked entry=" + random.nextInt(100_000) + " in ledger " + type));
        }
        if (shape.steps == 0 && random.nextInt(50) == 0) {
            failed++;
            add(new AttemptFinished(test, AttemptStatus.FAILED, failure(module + "." + type), null, false));
        } else {
            add(new AttemptFinished(test, AttemptStatus.PASSED, null, null, false));
        }
    }

    private Failure failure(String type) {
        String message = "expected: <70> but was: <" + random.nextInt(70) + ">";
        String stack = IntStream.range(0, 20)
                .mapToObj(frame -> "\n\tat " + type + ".call" + frame + "(Ledger.java:" + random.nextInt(400) + ")")
                .collect(Collectors.joining("", message, ""));
        return new Failure(
                FailureKind.ASSERTION, message, "java.lang.AssertionError", null, null, null, null, null, stack);
    }

    private void addSteps(int test) {
        for (int step = 1; step <= shape.steps; step++) {
            add(new StepDeclared(
                    test,
                    step,
                    null,
                    StepKind.STEP,
                    "When",
                    "entry " + step + " is booked",
                    new SourcePointer(FILE, 30)));
        }
        for (int step = 1; step <= shape.steps; step++) {
            IntNode balance = IntNode.valueOf(random.nextInt(100_000));
            ObjectNode entry = JsonNodeFactory.instance.objectNode().put("account", "account-" + random.nextInt(1000));
            entry.set("balance", balance);
            add(new StepStarted(test, step));
            if (step > 1) {
                add(new ValueRead(test, step, 1 + random.nextInt(step - 1)));
            }
            add(new Checked(
                    test,
                    step,
                    1,
                    Verdict.PASSED,
                    new Comparison("balance", "is", balance, balance, false, null, null, new SourcePointer(FILE, 31))));
            add(new StepFinished(test, step, StepStatus.PASSED, entry, null, null));
        }
    }

    private void add(RunEvent event) {
        events.add(random.nextInt(3), event);
    }

    public int size() {
        return events.size();
    }

    public byte[] ndjson() {
        return batches(events.size()).get(0);
    }

    /** The log as NDJSON, in parts of this many events. */
    public List<byte[]> batches(int size) {
        return events.batches(size);
    }

    public void verify(RunSummary summary) {
        Evidence.expect(
                "the counts", new Counts(shape.tests, shape.tests - failed, 0, failed, 0, 0, 0), summary.counts());
        Evidence.expect("the verdict", failed > 0 ? RunStatus.FAILED : RunStatus.PASSED, summary.status());
        Evidence.expect("the lost events", 0L, summary.lostEvents());
    }
}
