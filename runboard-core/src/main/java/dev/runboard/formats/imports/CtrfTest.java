package dev.runboard.formats.imports;

import static dev.runboard.formats.imports.JsonInput.text;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.runboard.capture.Text;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.formats.Mark;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.SourcePointer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of a CTRF report's tests. */
final class CtrfTest {
    private static final String VARIANT = "runboard.variant";
    private static final int MOST_PARAMETERS = 100;
    private static final int LONGEST_VALUE = 1_000;

    private static final int MOST_UNLISTED_RETRIES = 100;
    private static final long SECONDS_FROM = 1_000_000_000L;
    private static final long LATEST = 253_402_300_800_000L;

    private final JsonNode entry;
    private final RunDraft run;
    private final long test;
    private final String name;

    CtrfTest(JsonNode entry, RunDraft run) {
        this.entry = entry;
        this.run = run;
        this.test = run.newId();
        this.name = requireNonNullElse(text(entry, "name"), "(no name)");
    }

    /** Null for a time that is missing. Some reporters give seconds, although the format asks for milliseconds. */
    static @Nullable Long instant(JsonNode time) {
        long value = time.asLong();
        if (value <= 0 || value >= LATEST) {
            return time.isTextual() ? Times.instant(time.asText()) : null;
        }
        return value >= SECONDS_FROM && value < 10 * SECONDS_FROM ? Math.round(time.asDouble() * 1000) : value;
    }

    void emit(Span span) {
        Mark mark = Mark.labelled(text(entry, "rawStatus"));
        if (mark != null && mark != Mark.NO_RESULT) {
            run.shortfall(mark, name, failure(entry), span.start);
            return;
        }
        FoundAttempt last = attempt(entry);
        List<FoundAttempt> attempts = new ArrayList<>();
        if (mark == null) {
            addEarlierAttempts(attempts, last);
        } else {
            last.status = null;
        }
        attempts.add(last);
        List<String> path = path();
        String identity =
                requireNonNullElse(text(entry, "testId"), String.join("/", path) + (path.isEmpty() ? "" : "/") + name);
        run.emit(
                new TestDeclared(
                        test,
                        identity,
                        path,
                        name,
                        null,
                        texts(entry.path("tags")),
                        text(entry.path("parameters"), VARIANT),
                        parameters()),
                FoundAttempt.begin(attempts, span));
        FoundAttempt.emitAll(attempts, test, run);
    }

    private @Nullable Map<String, String> parameters() {
        Map<String, String> values = new LinkedHashMap<>();
        entry.path("parameters").properties().stream()
                .filter(each ->
                        !each.getKey().equals(VARIANT) && each.getValue().isValueNode())
                .limit(MOST_PARAMETERS)
                .forEach(each -> values.put(
                        Text.cut(each.getKey(), LONGEST_VALUE),
                        Text.cut(each.getValue().asText(), LONGEST_VALUE)));
        return values.isEmpty() ? null : values;
    }

    /** Older reports give the suite as one text, with its levels joined. */
    private List<String> path() {
        String joined = text(entry, "suite");
        List<String> path = joined != null ? List.of(joined.split(" > ", Limits.DEPTH)) : texts(entry.path("suite"));
        if (path.size() > Limits.DEPTH) {
            throw Unreadable.tooDeep();
        }
        String file = text(entry, "filePath");
        return path.isEmpty() && file != null ? List.of(file) : path;
    }

    /** The list of attempts may hold the last one too, or may be missing where only a count or a flag is given. */
    private void addEarlierAttempts(List<FoundAttempt> attempts, FoundAttempt last) {
        List<JsonNode> listed = new ArrayList<>();
        entry.path("retryAttempts").forEach(listed::add);
        int retries = entry.path("retries").asInt(-1);
        boolean passed = last.status == AttemptStatus.PASSED;
        if (!listed.isEmpty()) {
            JsonNode latest = listed.get(listed.size() - 1);
            if (retries >= 0 ? listed.size() > retries : passed && status(latest) == AttemptStatus.PASSED) {
                listed.remove(listed.size() - 1);
                complete(last, attempt(latest));
            }
            listed.forEach(one -> attempts.add(attempt(one)));
        }
        if (attempts.isEmpty() && last.status != AttemptStatus.SKIPPED) {
            int unlisted = Math.max(retries, passed && entry.path("flaky").asBoolean() ? 1 : 0);
            for (int i = 0; i < Math.min(unlisted, MOST_UNLISTED_RETRIES); i++) {
                attempts.add(
                        FoundAttempt.failed(Failure.of(FailureKind.ERROR, "The report says nothing of this attempt.")));
            }
        }
    }

    /** The entry's own time may be that of all attempts together. */
    private void complete(FoundAttempt last, FoundAttempt listed) {
        last.start = listed.start;
        last.millis = listed.millis > 0 ? listed.millis : last.millis;
        last.out = last.out.isEmpty() ? listed.out : last.out;
        last.err = last.err.isEmpty() ? listed.err : last.err;
        last.contents = last.contents == null ? listed.contents : last.contents;
        if (last.failure != null && listed.failure != null && !entry.has("message") && !entry.has("trace")) {
            last.failure = listed.failure;
        }
    }

    private FoundAttempt attempt(JsonNode from) {
        FoundAttempt attempt = new FoundAttempt();
        attempt.status = status(from);
        attempt.start = instant(from.path("start"));
        attempt.millis = Times.millis(from.path("duration").asDouble());
        attempt.out = lines(from.path("stdout"));
        attempt.err = lines(from.path("stderr"));
        String message = text(from, "message");
        if (attempt.status == AttemptStatus.FAILED) {
            attempt.failure = failure(from);
        } else if (attempt.status == AttemptStatus.SKIPPED && message != null) {
            attempt.reason = LongText.fit(message);
        }
        if (Stream.of("steps", "attachments", "parameters")
                        .anyMatch(field -> !from.path(field).isEmpty())
                || from.has("screenshot")
                || from.has("snippet")) {
            attempt.contents = at -> emitContents(from, at);
        }
        return attempt;
    }

    private AttemptStatus status(JsonNode from) {
        String status = requireNonNullElse(text(from, "status"), "");
        return switch (status.strip().toLowerCase(Locale.ROOT)) {
            case "passed" -> AttemptStatus.PASSED;
            case "failed" -> AttemptStatus.FAILED;
            case "skipped", "pending", "other" -> AttemptStatus.SKIPPED;
            default ->
                throw Unreadable.invalid(
                        "the test \"" + name + "\" has "
                                + (status.isEmpty() ? "no status" : "the status \"" + status + "\""),
                        "CTRF's are passed, failed, skipped, pending and other.");
        };
    }

    private static Failure failure(JsonNode from) {
        JsonNode own = from.path("extra").path("runboard");
        FailureKind kind = Stream.of(FailureKind.values())
                .filter(one -> one.name().equalsIgnoreCase(own.path("kind").asText()))
                .findFirst()
                .orElse(FailureKind.ASSERTION);
        Failure plain = FoundAttempt.failure(kind, text(from, "message"), text(own, "type"), text(from, "trace"));
        String file = text(from, "filePath");
        int line = from.path("line").asInt();
        SourcePointer source = file == null || line < 1 ? null : new SourcePointer(file, line);
        return new Failure(
                kind,
                plain.message(),
                plain.type(),
                null,
                own.get("expected"),
                own.get("actual"),
                null,
                source,
                plain.stack());
    }

    private void emitContents(JsonNode from, long at) {
        for (Map.Entry<String, JsonNode> parameter : from.path("parameters").properties()) {
            run.emit(new Reported(test, parameter.getKey(), parameter.getValue()), at);
        }
        CtrfSteps.emit(from.path("steps"), test, at, run);
        if (text(from, "snippet") != null) {
            run.emit(new Reported(test, "snippet", from.get("snippet")), at);
        }
        // A path is only noted: a report must not get to choose which files of this machine are read.
        for (JsonNode file : from.path("attachments")) {
            run.emit(new Reported(test, file.path("name").asText("attachment"), file.get("path")), at);
        }
        String screenshot = text(from, "screenshot");
        if (screenshot != null) {
            run.emit(screenshot(screenshot), at);
        }
    }

    /** It is an image in base64, or from some reporters a path. */
    private RunEvent screenshot(String given) {
        String encoded = given.substring(given.startsWith("data:") ? given.indexOf(',') + 1 : 0);
        String type = encoded.startsWith("iVBOR") ? "image/png" : encoded.startsWith("/9j/") ? "image/jpeg" : null;
        if (type == null) {
            return new Reported(test, "screenshot", TextNode.valueOf(LongText.fit(given)));
        }
        return Embedded.attach(run, test, null, "screenshot", type, Embedded.decode(encoded));
    }

    private static String lines(JsonNode output) {
        StringBuilder text = new StringBuilder();
        for (String line : texts(output)) {
            text.append(line).append(line.endsWith("\n") ? "" : "\n");
        }
        return text.toString();
    }

    private static List<String> texts(JsonNode list) {
        if (list.isTextual()) {
            return List.of(list.asText());
        }
        List<String> texts = new ArrayList<>(list.size());
        list.forEach(item ->
                texts.add(item.isValueNode() ? item.asText() : item.path("text").asText()));
        return texts;
    }
}
