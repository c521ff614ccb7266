package dev.runboard.formats.exports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.formats.Mark;
import dev.runboard.json.Json;
import dev.runboard.model.Attachment;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Counts;
import dev.runboard.model.Failure;
import dev.runboard.model.Judgement;
import dev.runboard.model.Outcome;
import dev.runboard.model.OutputKind;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Step;
import dev.runboard.model.StepStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a report in the Common Test Report Format. What the schema has no field for goes below {@code extra}. */
final class CtrfExporter {
    private final JsonGenerator json;
    private final RunSummary summary;

    private CtrfExporter(JsonGenerator json, RunSummary summary) {
        this.json = json;
        this.summary = summary;
    }

    static void write(ReducedRun run, OutputStream out) throws IOException {
        // Not closed after a failure: that would complete the brackets, and half a report would look whole.
        JsonGenerator json = Json.generator(out);
        json.setPrettyPrinter(new TestPerLine());
        new CtrfExporter(json, run.summary()).report(run);
        json.writeRaw('\n');
        json.flush();
    }

    private void report(ReducedRun run) throws IOException {
        List<Shortfall> shortfalls = Shortfall.of(run);
        json.writeStartObject();
        text("reportFormat", "CTRF");
        text("specVersion", "1.0.0");
        text("runId", summary.id());
        text("generatedBy", "Runboard");
        json.writeObjectFieldStart("results");
        json.writeObjectFieldStart("tool");
        text("name", "Runboard");
        json.writeEndObject();
        totals(shortfalls.size());
        environment();
        json.writeArrayFieldStart("tests");
        run.forEachTest(this::test);
        for (Shortfall shortfall : shortfalls) {
            shortfall(shortfall);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    private void totals(int shortfalls) throws IOException {
        Counts counts = summary.counts();
        long start = requireNonNullElse(summary.startedAt(), summary.openedAt());
        json.writeObjectFieldStart("summary");
        json.writeNumberField("tests", counts.total() + shortfalls);
        json.writeNumberField("passed", counts.passed() + counts.passedOnRetry());
        json.writeNumberField("failed", counts.failed() + shortfalls);
        json.writeNumberField("skipped", counts.skipped());
        json.writeNumberField("pending", 0);
        json.writeNumberField("other", counts.noResult() + counts.running());
        json.writeNumberField("flaky", counts.passedOnRetry());
        times(start, requireNonNullElse(summary.endedAt(), start));
        json.writeEndObject();
    }

    private void environment() throws IOException {
        json.writeObjectFieldStart("environment");
        text("reportName", summary.suite());
        text("testEnvironment", summary.environment());
        text("buildName", summary.tag());
        Checkout checkout = summary.checkout();
        if (checkout != null) {
            text("repositoryName", checkout.repository());
            text("branchName", checkout.branch());
            text("commit", checkout.commit());
        }
        json.writeEndObject();
    }

    private void shortfall(Shortfall shortfall) throws IOException {
        startTest(shortfall.name(), "failed");
        text("rawStatus", shortfall.mark().label());
        json.writeNumberField("duration", 0);
        failure(shortfall.failure());
        json.writeEndObject();
    }

    private void startTest(String name, String status) throws IOException {
        json.writeStartObject();
        text("name", name.isEmpty() ? "(no name)" : name);
        text("status", status);
    }

    /** CTRF has no field for a variant, so it stands among the parameters, under a name that none of them can have. */
    private void parameters(TestDeclared declared) throws IOException {
        if (declared.variant() == null && declared.parameters() == null) {
            return;
        }
        json.writeObjectFieldStart("parameters");
        text("runboard.variant", declared.variant());
        for (Map.Entry<String, String> each : requireNonNullElse(declared.parameters(), Map.<String, String>of())
                .entrySet()) {
            json.writeStringField(each.getKey(), each.getValue());
        }
        json.writeEndObject();
    }

    private void test(ReducedTest test) throws IOException {
        TestDeclared declared = test.declared();
        startTest(declared.name(), status(test.outcome()));
        text("testId", declared.identity().isEmpty() ? null : declared.identity());
        texts("suite", declared.path());
        texts("tags", declared.tags());
        parameters(declared);
        List<ReducedAttempt> failed = test.outcome() == Outcome.FAILED ? test.failedAttempts() : List.of();
        ReducedAttempt deciding = failed.isEmpty() ? test.last() : failed.get(failed.size() - 1);
        if (!test.hasResult()) {
            text("rawStatus", Mark.NO_RESULT.label());
            text("message", test.whyNoResult());
        }
        if (deciding == null) {
            json.writeNumberField("duration", 0);
        } else {
            attempt(deciding, test.hasResult());
            place(deciding.attempt().failure());
            steps(deciding.steps());
        }
        if (test.attempts().size() > 1) {
            retries(test);
        }
        json.writeEndObject();
    }

    private void place(@Nullable Failure failure) throws IOException {
        if (failure != null && failure.source() != null) {
            text("filePath", failure.source().file());
            json.writeNumberField("line", failure.source().line());
        }
    }

    private void retries(ReducedTest test) throws IOException {
        json.writeBooleanField("flaky", test.outcome() == Outcome.PASSED_ON_RETRY);
        json.writeNumberField("retries", test.attempts().size() - 1);
        json.writeArrayFieldStart("retryAttempts");
        for (ReducedAttempt one : test.attempts()) {
            json.writeStartObject();
            json.writeNumberField("attempt", one.attempt().number());
            text("status", status(one.attempt().status()));
            attempt(one, true);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void attempt(ReducedAttempt one, boolean withMessage) throws IOException {
        Attempt attempt = one.attempt();
        times(attempt.startedAt(), attempt.startedAt() + one.millis());
        if (withMessage && attempt.failure() != null) {
            failure(attempt.failure());
        } else if (withMessage) {
            text("message", attempt.reason());
        }
        texts("stdout", one.output(OutputKind.OUT).lines().toList());
        texts("stderr", one.output(OutputKind.ERR).lines().toList());
        attachments(one.all(Attachment.class));
    }

    private void failure(Failure failure) throws IOException {
        text("message", failure.message());
        text("trace", failure.stack());
        json.writeObjectFieldStart("extra");
        json.writeObjectFieldStart("runboard");
        text("kind", failure.kind().name().toLowerCase(Locale.ROOT));
        text("type", failure.type());
        value("expected", failure.expected());
        value("actual", failure.actual());
        Judgement judged = failure.judgement();
        if (judged != null) {
            json.writeObjectFieldStart("judgement");
            text("rubric", judged.rubric());
            text("text", judged.text());
            text("reasoning", judged.reasoning());
            text("model", judged.model());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void attachments(List<Attachment> attachments) throws IOException {
        if (attachments.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("attachments");
        for (Attachment attachment : attachments) {
            json.writeStartObject();
            text("name", attachment.name());
            text("contentType", requireNonNullElse(attachment.mediaType(), "application/octet-stream"));
            text("path", "api/runs/" + summary.id() + "/attachments/" + attachment.file());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void steps(List<ReducedAttempt.Row> rows) throws IOException {
        if (rows.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("steps");
        for (ReducedAttempt.Row row : rows) {
            Step step = row.step();
            json.writeStartObject();
            text("name", step.keyword() == null ? step.name() : step.keyword() + " " + step.name());
            text("status", status(step.status()));
            json.writeObjectFieldStart("extra");
            json.writeObjectFieldStart("runboard");
            json.writeNumberField("depth", row.depth());
            if (step.startedAt() != null && step.endedAt() != null) {
                times(step.startedAt(), step.endedAt());
            }
            text(
                    "message",
                    step.failure() == null ? step.reason() : step.failure().message());
            json.writeEndObject();
            json.writeEndObject();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static String status(Outcome outcome) {
        return switch (outcome) {
            case PASSED, PASSED_ON_RETRY -> "passed";
            case FAILED -> "failed";
            case SKIPPED -> "skipped";
            case RUNNING, NO_RESULT -> "other";
        };
    }

    private static String status(AttemptStatus status) {
        return switch (status) {
            case PASSED -> "passed";
            case FAILED -> "failed";
            case SKIPPED -> "skipped";
            case RUNNING, CANCELLED, UNFINISHED -> "other";
        };
    }

    private static String status(StepStatus status) {
        return switch (status) {
            case PASSED -> "passed";
            case FAILED, STUCK -> "failed";
            case SKIPPED, NOT_REACHED -> "skipped";
            case PLANNED, RUNNING -> "pending";
            case CANCELLED, UNFINISHED -> "other";
        };
    }

    private void times(long start, long stop) throws IOException {
        json.writeNumberField("start", start);
        json.writeNumberField("stop", stop);
        json.writeNumberField("duration", Math.max(0, stop - start));
    }

    private void text(String field, @Nullable String text) throws IOException {
        if (text != null) {
            json.writeStringField(field, text);
        }
    }

    private void value(String field, @Nullable JsonNode value) throws IOException {
        if (value != null) {
            json.writeObjectField(field, value);
        }
    }

    private void texts(String field, List<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            json.writeFieldName(field);
            json.writeArray(texts.toArray(String[]::new), 0, texts.size());
        }
    }

    /** Keeps a large report small, and still fit for grep and diff. */
    @SuppressWarnings("serial")
    private static final class TestPerLine extends MinimalPrettyPrinter {
        private static final int DEPTH_OF_TESTS = 3;

        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            if (json.getOutputContext().getNestingDepth() == DEPTH_OF_TESTS) {
                json.writeRaw('\n');
            }
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(',');
            beforeArrayValues(json);
        }
    }
}
