package dev.runboard.formats.exports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.formats.Mark;
import dev.runboard.model.Attempt;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Counts;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Outcome;
import dev.runboard.model.OutputKind;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourcePointer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes JUnit XML as Surefire's schema has it: one suite, with reruns and flakes. A test that failed an
 * assertion is a {@code failure}; {@code error} is for any other, and for what has no result or is no test.
 */
final class JUnitXmlExporter {
    /** Later years are written with a sign, which the schema does not take. */
    private static final long YEAR_10000 = 253_402_300_800_000L;

    private static final Pattern JAVA_TEST = Pattern.compile("([\\p{L}\\d_$.]+)#(.+)");

    private final XmlWriter xml;
    private final RunSummary summary;
    private int erred;

    private JUnitXmlExporter(XmlWriter xml, RunSummary summary) {
        this.xml = xml;
        this.summary = summary;
    }

    static void write(ReducedRun run, OutputStream out) throws IOException {
        XmlWriter xml = new XmlWriter(new OutputStreamWriter(out, UTF_8));
        JUnitXmlExporter exporter = new JUnitXmlExporter(xml, run.summary());
        List<Shortfall> shortfalls = Shortfall.of(run);
        run.forEachFailedTest(exporter::countError);
        exporter.startSuite(shortfalls.size());
        run.forEachTest(exporter::test);
        for (Shortfall shortfall : shortfalls) {
            exporter.shortfall(shortfall);
        }
        xml.end();
    }

    private void countError(ReducedTest test) {
        List<ReducedAttempt> failed = test.failedAttempts();
        erred += !failed.isEmpty() && isError(failed.get(0)) ? 1 : 0;
    }

    private static boolean isError(ReducedAttempt attempt) {
        Failure failure = attempt.attempt().failure();
        return failure != null && failure.kind() != FailureKind.ASSERTION;
    }

    private void startSuite(int shortfalls) throws IOException {
        Counts counts = summary.counts();
        long start = requireNonNullElse(summary.startedAt(), summary.openedAt());
        xml.start("testsuite");
        xml.attribute("name", summary.suite());
        xml.attribute("tests", counts.total() + shortfalls);
        xml.attribute("failures", counts.failed() - erred);
        xml.attribute("errors", erred + counts.noResult() + counts.running() + shortfalls);
        xml.attribute("skipped", counts.skipped());
        xml.attribute("flakes", counts.passedOnRetry());
        xml.attribute("time", seconds(requireNonNullElse(summary.endedAt(), start) - start - summary.pausedMillis()));
        xml.attribute("timestamp", timestamp(start));
        xml.start("properties");
        property("run", summary.id());
        property("suite", summary.suite());
        property("environment", summary.environment());
        Checkout checkout = summary.checkout();
        if (checkout != null) {
            property("repository", checkout.repository());
            property("branch", checkout.branch());
            property("commit", checkout.commit());
        }
        xml.end();
    }

    private void property(String name, @Nullable String value) throws IOException {
        if (value != null) {
            xml.start("property");
            xml.attribute("name", "runboard." + name);
            xml.attribute("value", value);
            xml.end();
        }
    }

    private void test(ReducedTest test) throws IOException {
        // Surefire's own attributes and output are those of the first failure, or else of the last attempt.
        List<ReducedAttempt> failed = test.outcome() == Outcome.FAILED ? test.failedAttempts() : List.of();
        ReducedAttempt main = failed.isEmpty() ? test.last() : failed.get(0);
        startCase(test.declared(), main);
        if (!test.hasResult() || main == null) {
            error(Mark.NO_RESULT, Failure.of(FailureKind.ERROR, test.whyNoResult()));
        } else if (!failed.isEmpty()) {
            // The schema sorts attempts by kind, so the first one's stands for all and their order is kept.
            xml.text(startProblem(isError(main) ? "error" : "failure", main.attempt()));
            xml.end();
            for (ReducedAttempt rerun : failed.subList(1, failed.size())) {
                retry(isError(main) ? "rerunError" : "rerunFailure", rerun);
            }
        } else if (test.outcome() == Outcome.PASSED_ON_RETRY) {
            for (ReducedAttempt earlier : test.attempts()) {
                if (earlier.attempt().status() != AttemptStatus.PASSED) {
                    retry(isError(test.attempts().get(0)) ? "flakyError" : "flakyFailure", earlier);
                }
            }
        } else if (test.outcome() == Outcome.SKIPPED) {
            xml.start("skipped");
            xml.attribute("message", main.attempt().reason());
            xml.end();
        }
        if (main != null) {
            output(main);
        }
        xml.end();
    }

    private void shortfall(Shortfall shortfall) throws IOException {
        startCase(shortfall.name(), summary.suite(), null);
        error(shortfall.mark(), shortfall.failure());
        xml.end();
    }

    private void startCase(String name, String className, @Nullable ReducedAttempt attempt) {
        xml.start("testcase");
        xml.attribute("name", name);
        xml.attribute("classname", className);
        xml.attribute("time", seconds(attempt == null ? 0 : attempt.millis()));
        xml.attribute(
                "timestamp",
                attempt == null ? null : timestamp(attempt.attempt().startedAt()));
    }

    /** Tools find a Java test by its class, for which the tree may show a display name. */
    private void startCase(TestDeclared test, @Nullable ReducedAttempt attempt) {
        Matcher java = JAVA_TEST.matcher(test.identity());
        if (!java.matches()) {
            startCase(test.name(), test.path().isEmpty() ? summary.suite() : String.join(".", test.path()), attempt);
            return;
        }
        String member = java.group(2);
        boolean isRow = member.endsWith("]") && !member.equals(test.name());
        startCase(isRow ? member + " " + test.name() : test.name(), java.group(1), attempt);
    }

    private void error(Mark mark, Failure failure) throws IOException {
        xml.start("error");
        xml.attribute("message", failure.message());
        xml.attribute("type", mark.label());
        xml.text(trace(failure));
        xml.end();
    }

    /** Returns the text that goes inside. */
    private String startProblem(String element, Attempt attempt) {
        Failure failure = attempt.failure();
        xml.start(element);
        xml.attribute("message", failure == null ? attempt.reason() : failure.message());
        xml.attribute("type", failure == null ? null : failure.type());
        return failure == null ? "" : trace(failure);
    }

    private void retry(String element, ReducedAttempt attempt) throws IOException {
        element("stackTrace", startProblem(element, attempt.attempt()));
        output(attempt);
        xml.end();
    }

    private static String trace(Failure failure) {
        String judged =
                failure.judgement() == null ? "" : "\n" + failure.judgement().inWords();
        if (failure.stack() != null) {
            return failure.stack() + judged;
        }
        SourcePointer source = failure.source();
        return failure.message()
                + judged
                + (failure.expected() == null ? "" : "\nexpected: " + failure.expected())
                + (failure.actual() == null ? "" : "\nactual: " + failure.actual())
                + (source == null ? "" : "\n\tat " + source.file() + ":" + source.line());
    }

    private void output(ReducedAttempt attempt) throws IOException {
        String out = attempt.output(OutputKind.OUT);
        String err = attempt.output(OutputKind.ERR);
        if (!out.isEmpty()) {
            element("system-out", out);
        }
        if (!err.isEmpty()) {
            element("system-err", err);
        }
    }

    private void element(String name, String text) throws IOException {
        xml.start(name);
        xml.text(text);
        xml.end();
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(Math.max(0, millis), 3).toPlainString();
    }

    private static @Nullable Instant timestamp(long millis) {
        return millis < 0 || millis >= YEAR_10000 ? null : Instant.ofEpochMilli(millis);
    }
}
