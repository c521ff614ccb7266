package dev.runboard.formats.imports;

import static dev.runboard.formats.imports.JsonInput.text;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.runboard.event.StepEvent.Noted;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.StepEvent.StepStarted;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Cucumber test case. Its messages give no verdict: an attempt's is the worst of its steps'. */
final class CucumberCase {
    private static final int LONGEST_NOTE = 1 << 16;

    private final RunDraft run;
    private final long test;
    private final List<Gherkin.PlannedStep> steps = new ArrayList<>();
    private final Map<String, Long> stepIds = new HashMap<>();
    private @Nullable Failure failure;
    private @Nullable String skipReason;

    CucumberCase(JsonNode testCase, Gherkin gherkin, RunDraft run, long at) {
        this.run = run;
        this.test = run.newId();
        Gherkin.Pickle pickle = gherkin.pickle(testCase.path("pickleId").asText());
        for (JsonNode step : testCase.path("testSteps")) {
            String hook = text(step, "hookId");
            steps.add(
                    hook != null
                            ? gherkin.hook(hook)
                            : Gherkin.known(
                                    pickle.steps(), step.path("pickleStepId").asText(), "step"));
            stepIds.put(Gherkin.idOf(step), (long) steps.size());
        }
        run.emit(pickle.declared(test), at);
    }

    void start(long at) {
        failure = null;
        skipReason = null;
        run.emit(new AttemptStarted(test), at);
        for (int i = 0; i < steps.size(); i++) {
            run.emit(steps.get(i).declared(test, i + 1L), at);
            if (steps.get(i).argument() != null) {
                run.emit(new Noted(test, i + 1L, "argument", steps.get(i).argument()), at);
            }
        }
    }

    void startStep(JsonNode message, long at) {
        run.emit(new StepStarted(test, stepOf(message)), at);
    }

    void finishStep(JsonNode message, long at) {
        long step = stepOf(message);
        JsonNode result = message.path("testStepResult");
        String status = result.path("status").asText().toUpperCase(Locale.ROOT);
        if (status.equals("PASSED")) {
            run.emit(new StepFinished(test, step, StepStatus.PASSED, null, null, null), at);
        } else if (status.equals("SKIPPED") && (failure != null || skipReason != null)) {
            run.emit(new StepFinished(test, step, StepStatus.NOT_REACHED, null, null, null), at);
        } else if (status.equals("SKIPPED") || status.equals("PENDING")) {
            String reason = requireNonNullElse(
                    messageOf(result), status.equals("PENDING") ? "The step is pending." : "The step was skipped.");
            skipReason = requireNonNullElse(skipReason, reason);
            run.emit(new StepFinished(test, step, StepStatus.SKIPPED, null, null, reason), at);
        } else {
            Gherkin.PlannedStep planned = steps.get((int) step - 1);
            Failure own = failureOf(result, explain(status, planned.name()), planned.source());
            failure = requireNonNullElse(failure, own);
            run.emit(new StepFinished(test, step, StepStatus.FAILED, null, own, null), at);
        }
    }

    private static String explain(String status, String step) {
        return switch (status) {
            case "UNDEFINED" -> "No step definition matches \"" + step + "\".";
            case "AMBIGUOUS" -> "Several step definitions match \"" + step + "\".";
            case "FAILED" -> "\"" + step + "\" failed.";
            case "UNKNOWN", "" -> "Cucumber does not know how \"" + step + "\" ended.";
            default ->
                throw Unreadable.damaged("a step has the status \"" + status + "\", which Cucumber does not have");
        };
    }

    private static @Nullable String messageOf(JsonNode result) {
        String message = text(result.path("exception"), "message");
        return message != null ? message : text(result, "message");
    }

    static Failure failureOf(JsonNode result, String ifSilent, @Nullable SourcePointer source) {
        JsonNode exception = result.path("exception");
        String type = text(exception, "type");
        // Older versions put the stack in the result's message.
        String stack = exception.hasNonNull("stackTrace") ? text(exception, "stackTrace") : text(result, "message");
        FailureKind kind = type != null && type.contains("Assert") ? FailureKind.ASSERTION : FailureKind.ERROR;
        Failure plain = FoundAttempt.failure(
                kind,
                stack == null ? requireNonNullElse(messageOf(result), ifSilent) : text(exception, "message"),
                type,
                stack);
        return new Failure(kind, plain.message(), type, null, null, null, null, source, plain.stack());
    }

    /** Text becomes part of the log, where it is masked and can be read in place; other content becomes a file. */
    void attach(JsonNode message, long at) {
        Long step = stepIds.get(message.path("testStepId").asText());
        String type = message.path("mediaType").asText("application/octet-stream");
        String name = requireNonNullElse(text(message, "fileName"), type);
        String body =
                requireNonNullElse(text(message, "url"), message.path("body").asText());
        if (message.path("contentEncoding").asText().equals("BASE64") && text(message, "url") == null) {
            run.emit(Embedded.attach(run, test, step, name, type, Embedded.decode(body)), at);
        } else if (type.equals("text/x.cucumber.log+plain") || body.length() > LONGEST_NOTE) {
            run.emit(new Logged(test, step, LongText.fit(body)), at);
        } else {
            JsonNode value = TextNode.valueOf(body);
            run.emit(step == null ? new Reported(test, name, value) : new Noted(test, step, name, value), at);
        }
    }

    AttemptStatus finish(boolean willRetry, long at) {
        AttemptStatus status = failure != null
                ? AttemptStatus.FAILED
                : skipReason != null ? AttemptStatus.SKIPPED : AttemptStatus.PASSED;
        run.emit(new AttemptFinished(test, status, failure, failure == null ? skipReason : null, willRetry), at);
        return status;
    }

    private long stepOf(JsonNode message) {
        return Gherkin.known(stepIds, message.path("testStepId").asText(), "test step");
    }
}
