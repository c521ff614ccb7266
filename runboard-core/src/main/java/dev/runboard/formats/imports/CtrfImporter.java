package dev.runboard.formats.imports;

import static dev.runboard.formats.imports.JsonInput.text;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a CTRF report of any version, a test at a time. Tests are counted by their entries, never by the summary. */
final class CtrfImporter {
    private final JsonInput json;
    private final RunDraft run;
    private Span span;
    private boolean hasTests;
    private boolean guessedTimes;
    private @Nullable String tool;
    private @Nullable String title;

    CtrfImporter(JsonInput json, RunDraft run, long modifiedAt) {
        this.json = json;
        this.run = run;
        this.span = new Span(modifiedAt, 0);
    }

    void read() throws IOException {
        json.next();
        for (String field = json.nextField(); field != null; field = json.nextField()) {
            if (field.equals("results")) {
                readResults();
            } else {
                json.skip();
            }
        }
        if (!hasTests) {
            throw Unreadable.damaged("the CTRF report has no list \"results.tests\"");
        }
        if (json.next() != null) {
            throw Unreadable.invalid("more follows the end of the report", "Keep each report in a file of its own.");
        }
        run.facts.suite(title != null ? title : tool);
    }

    private void readResults() throws IOException {
        json.expect(JsonToken.START_OBJECT, "\"results\"");
        for (String field = json.nextField(); field != null; field = json.nextField()) {
            switch (field) {
                case "tool" -> tool = text(json.tree(), "name");
                case "summary" -> readSummary(json.tree());
                case "environment" -> readEnvironment(json.tree());
                case "tests" -> readTests();
                default -> json.skip();
            }
        }
    }

    private void readSummary(JsonNode summary) {
        Long start = CtrfTest.instant(summary.path("start"));
        Long stop = CtrfTest.instant(summary.path("stop"));
        if (start != null && !guessedTimes) {
            span = new Span(start, stop == null ? 0 : Times.millis((double) (stop - start)));
            run.include(start);
            run.include(span.end());
        }
    }

    private void readEnvironment(JsonNode environment) {
        title = text(environment, environment.hasNonNull("reportName") ? "reportName" : "appName");
        run.facts.environment(text(environment, "testEnvironment"));
        run.facts.tag(text(environment, "buildName"));
        run.facts.checkout(
                text(environment, "repositoryName"), text(environment, "branchName"), text(environment, "commit"));
    }

    private void readTests() throws IOException {
        json.expect(JsonToken.START_ARRAY, "\"results.tests\"");
        hasTests = true;
        while (json.next() != JsonToken.END_ARRAY) {
            json.expect(JsonToken.START_OBJECT, "an entry of \"results.tests\"");
            JsonNode test = json.tree();
            guessedTimes |= CtrfTest.instant(test.path("start")) == null;
            new CtrfTest(test, run).emit(span);
        }
    }
}
