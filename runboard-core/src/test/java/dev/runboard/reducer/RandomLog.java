package dev.runboard.reducer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.FaultCleared;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.RunEvent.Heartbeat;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.LaneRevived;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunSettled;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.event.StepEvent.BranchTaken;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.CheckpointPassed;
import dev.runboard.event.StepEvent.Noted;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.event.StepEvent.ValueRead;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.OutputKind;
import dev.runboard.model.RowVerdict;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.model.TableComparison;
import dev.runboard.model.TableRow;
import dev.runboard.model.Verdict;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded logs of every kind of event, in any order that a store could accept, sensible or not. */
public final class RandomLog {
    private static final List<String> TEXTS = List.of(
            "plain", "a/b", "", "quote \" and \\", "nul \0", "lone \uD800", "日本語 🎉", "<script>", "x".repeat(400));

    private final Random random;

    private RandomLog(long seed) {
        random = new Random(seed);
    }

    public static List<Envelope> of(long seed) {
        return new RandomLog(seed).write();
    }

    private List<Envelope> write() {
        LogWriter log = new LogWriter();
        for (int left = random.nextInt(500); left > 0; left--) {
            log.after(random.nextInt(20));
            if (random.nextInt(60) == 0) {
                log.from("board", pick(List.of(new RunOrphaned(text()), new RunSettled())), new RunRevived());
            }
            if (random.nextInt(60) == 0) {
                log.from("board", new LaneLost("a", text()), new LaneRevived("a"));
            }
            log.from(pick(List.of("a", "a", "a", "b")), event(random.nextInt(3), random.nextInt(4)));
        }
        return log.from("board", pick(List.of(new RunSealed(), new RunOrphaned(text()), new CancelRequested(text()))))
                .log;
    }

    private RunEvent event(long test, long step) {
        return switch (random.nextInt(22)) {
            case 0, 1 ->
                new TestDeclared(
                        test,
                        text(),
                        Stream.generate(this::text).limit(random.nextInt(3)).toList(),
                        text(),
                        maybe(text()),
                        List.of(text()));
            case 2 -> new AttemptStarted(test);
            case 3 ->
                new AttemptFinished(
                        test,
                        pick(List.of(
                                AttemptStatus.PASSED,
                                AttemptStatus.FAILED,
                                AttemptStatus.SKIPPED,
                                AttemptStatus.CANCELLED)),
                        maybe(failure()),
                        maybe(text()),
                        random.nextBoolean());
            case 4, 5, 6, 7 ->
                new StepDeclared(
                        test,
                        step,
                        maybe(step - 1),
                        pick(List.of(StepKind.STEP, StepKind.STEP, StepKind.GROUP)),
                        maybe(text()),
                        text(),
                        maybe(new SourcePointer(text(), 3)));
            case 8, 9 -> new StepStarted(test, step);
            case 10, 11 ->
                new StepFinished(
                        test,
                        step,
                        pick(List.of(StepStatus.PASSED, StepStatus.FAILED, StepStatus.NOT_REACHED)),
                        maybe(value(2)),
                        maybe(failure()),
                        maybe(text()));
            case 12, 13 -> new ValueRead(test, step, random.nextInt(4));
            case 14, 15 ->
                new Checked(
                        test,
                        step,
                        random.nextInt(2),
                        pick(List.of(Verdict.values())),
                        new Comparison(
                                text(),
                                "is",
                                maybe(value(2)),
                                value(2),
                                random.nextBoolean(),
                                maybe(3),
                                maybe(table()),
                                null));
            case 16 ->
                pick(List.of(
                        new CheckpointPassed(test, step, text(), maybe(value(1))),
                        new Noted(test, step, text(), value(1))));
            case 17 -> new BranchTaken(test, step, text(), List.of(text(), text()), text());
            case 18 ->
                pick(List.of(
                        new Logged(test, maybe(step), text(), maybe(OutputKind.ERR)),
                        new Reported(test, text(), value(1)),
                        new Attached(test, maybe(step), text(), null, 3, "a.png"),
                        new SourceCaptured(test, text(), 1, List.of(text()))));
            case 19 ->
                pick(List.of(
                        new LaneOpened(text()),
                        new LaneClosed(),
                        new RunStarted(null),
                        new Heartbeat(step, test, text())));
            case 20 -> new FaultRaised(step, text(), failure());
            default -> new FaultCleared(step);
        };
    }

    private TableComparison table() {
        return new TableComparison(
                List.of(text()),
                List.of(new TableRow(pick(List.of(RowVerdict.values())), maybe(value(1)), value(1), List.of())),
                0);
    }

    private Failure failure() {
        return new Failure(
                pick(List.of(FailureKind.values())),
                text(),
                maybe(text()),
                maybe(text()),
                maybe(value(1)),
                maybe(value(1)),
                null,
                null,
                maybe(text()));
    }

    private JsonNode value(int depth) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (random.nextInt(depth == 0 ? 5 : 7)) {
            case 0 -> nodes.nullNode();
            case 1 -> nodes.numberNode(random.nextInt());
            case 2 -> nodes.numberNode(random.nextDouble());
            case 3 -> nodes.booleanNode(random.nextBoolean());
            case 4 -> nodes.textNode(text());
            case 5 -> nodes.arrayNode().add(value(depth - 1)).add(value(depth - 1));
            default -> nodes.objectNode().set(text().replace("\uD800", ""), value(depth - 1));
        };
    }

    private String text() {
        return pick(TEXTS);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> T maybe(T value) {
        return random.nextBoolean() ? value : null;
    }
}
