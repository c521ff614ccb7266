package dev.runboard.formats.imports;

import static dev.runboard.formats.imports.JsonInput.text;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.model.AttemptStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Cucumber Messages, one at a time. */
final class CucumberImporter {
    private final JsonInput json;
    private final RunDraft run;
    private final Gherkin gherkin = new Gherkin();
    private final Map<String, CucumberCase> cases = new HashMap<>();
    private final Map<String, CucumberCase> byAttempt = new HashMap<>();
    private final Map<String, Gherkin.PlannedStep> runningHooks = new HashMap<>();
    private final List<JsonNode> parseErrors = new ArrayList<>();
    private long now;
    private boolean finished;

    /** Whether something has been seen that accounts for a run without success. */
    private boolean explained;

    CucumberImporter(JsonInput json, RunDraft run) {
        this.json = json;
        this.run = run;
    }

    void read() throws IOException {
        while (json.next() != null) {
            json.expect(JsonToken.START_OBJECT, "the message");
            for (Map.Entry<String, JsonNode> message : json.tree().properties()) {
                take(message.getKey(), message.getValue());
            }
        }
        if (!finished && parseErrors.isEmpty()) {
            throw Unreadable.truncated();
        }
        for (JsonNode error : parseErrors) {
            String file = error.at("/source/uri").asText("A feature file");
            run.fault(file, CucumberCase.failureOf(error, "It cannot be parsed.", null), now);
        }
    }

    private void take(String type, JsonNode message) {
        JsonNode timestamp = message.path("timestamp");
        if (timestamp.isObject()) {
            now = timestamp.path("seconds").asLong() * 1000
                    + timestamp.path("nanos").asLong() / 1_000_000;
            run.include(now);
        }
        switch (type) {
            case "meta" -> readGit(message.at("/ci/git"));
            case "gherkinDocument" -> gherkin.addDocument(kept(message));
            case "pickle" -> gherkin.addPickle(kept(message));
            case "hook" -> gherkin.addHook(kept(message));
            case "parseError" -> parseErrors.add(kept(message));
            case "testRunStarted" -> finished = false;
            case "testCase" -> cases.put(Gherkin.idOf(message), new CucumberCase(kept(message), gherkin, run, now));
            case "testCaseStarted" -> {
                CucumberCase started =
                        Gherkin.known(cases, message.path("testCaseId").asText(), "test case");
                byAttempt.put(Gherkin.idOf(message), started);
                started.start(now);
            }
            case "testStepStarted" -> caseOf(message).startStep(message, now);
            case "testStepFinished" -> caseOf(message).finishStep(message, now);
            case "attachment", "externalAttachment" -> {
                if (text(message, "testCaseStartedId") != null) {
                    caseOf(message).attach(message, now);
                }
            }
            case "testCaseFinished" -> {
                boolean willRetry = message.path("willBeRetried").asBoolean();
                explained |= caseOf(message).finish(willRetry, now) != AttemptStatus.PASSED && !willRetry;
            }
            case "testRunHookStarted" ->
                runningHooks.put(
                        Gherkin.idOf(message),
                        gherkin.hook(message.path("hookId").asText()));
            case "testRunHookFinished" -> finishHook(message);
            case "testRunFinished" -> finishRun(message);
            default -> {}
        }
    }

    /** Much of such a message is held until the file ends. */
    private JsonNode kept(JsonNode message) {
        run.footprint.add(json.pieceSize());
        return message;
    }

    private void readGit(JsonNode git) {
        String remote = text(git, "remote");
        Matcher name = Pattern.compile("([^/:@]+/[^/:@]+?)(\\.git)?/?$")
                .matcher(remote == null || remote.length() > 500 ? "" : remote);
        run.facts.checkout(name.find() ? name.group(1) : null, text(git, "branch"), text(git, "revision"));
    }

    private CucumberCase caseOf(JsonNode message) {
        return Gherkin.known(byAttempt, message.path("testCaseStartedId").asText(), "started test case");
    }

    private void finishHook(JsonNode message) {
        Gherkin.PlannedStep hook =
                Gherkin.known(runningHooks, message.path("testRunHookStartedId").asText(), "started hook");
        JsonNode result = message.path("result");
        if (result.path("status").asText().equalsIgnoreCase("FAILED")) {
            explained = true;
            run.fault(hook.name(), CucumberCase.failureOf(result, "The hook failed.", hook.source()), now);
        }
    }

    /** Older versions report a failed global hook only here. */
    private void finishRun(JsonNode message) {
        finished = true;
        boolean hasCause = message.hasNonNull("exception") || text(message, "message") != null;
        if (!message.path("success").asBoolean(!hasCause) && (hasCause || (!explained && parseErrors.isEmpty()))) {
            run.fault(
                    "The Cucumber run",
                    CucumberCase.failureOf(message, "Cucumber says that the run failed.", null),
                    now);
        }
    }
}
