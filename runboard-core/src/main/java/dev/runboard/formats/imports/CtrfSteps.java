package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;

/** The steps of a CTRF test. They are a flat list, to which Runboard's own export adds depths, times and messages. */
final class CtrfSteps {
    private CtrfSteps() {}

    static void emit(JsonNode steps, long test, long at, RunDraft run) {
        Deque<Long> parents = new ArrayDeque<>();
        for (int i = 0; steps.isArray() && i < steps.size(); i++) {
            JsonNode step = steps.get(i);
            JsonNode own = ownPart(step);
            int depth = Math.max(0, Math.min(Limits.DEPTH, own.path("depth").asInt()));
            while (parents.size() > depth) {
                parents.pop();
            }
            long id = i + 1L;
            boolean hasChildren = ownPart(steps.path(i + 1)).path("depth").asInt() > depth;
            StepKind kind = hasChildren ? StepKind.GROUP : StepKind.STEP;
            run.emit(
                    new StepDeclared(
                            test,
                            id,
                            parents.peek(),
                            kind,
                            null,
                            step.path("name").asText(),
                            null),
                    at);
            parents.push(id);

            StepStatus status = switch (step.path("status").asText().toLowerCase(Locale.ROOT)) {
                case "passed" -> StepStatus.PASSED;
                case "failed" -> StepStatus.FAILED;
                default -> StepStatus.SKIPPED;
            };
            long start = requireNonNullElse(CtrfTest.instant(own.path("start")), at);
            if (status != StepStatus.SKIPPED) {
                run.emit(new StepStarted(test, id), start);
            }
            String message = JsonInput.text(own, "message");
            Failure failure =
                    status == StepStatus.FAILED && message != null ? Failure.of(FailureKind.ASSERTION, message) : null;
            run.emit(
                    new StepFinished(test, id, status, null, failure, failure == null ? message : null),
                    start + Times.millis(own.path("duration").asDouble()));
        }
    }

    private static JsonNode ownPart(JsonNode step) {
        return step.path("extra").path("runboard");
    }
}
