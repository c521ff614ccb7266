package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.OutputKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads JUnit XML in any tool's dialect. Tests are counted by their elements, never by a suite's attributes. */
final class JUnitXmlImporter {
    private static final Pattern JAVA_CLASS = Pattern.compile("[a-z][\\w.]*\\.[A-Z][\\w$]*");

    /** A suite that is being read. */
    private static final class Suite {
        final @Nullable String name;
        final List<String> path;
        Span span;
        boolean timed;
        int tests;

        /** The test that shows the suite's own output: its first failure, or else its latest. */
        long speaker;

        boolean speakerFailed;
        long speakerEnd;
        final FoundAttempt own = new FoundAttempt();

        Suite(@Nullable String name, List<String> path, Span span) {
            this.name = name;
            this.path = path;
            this.span = span;
        }
    }

    private final XmlInput xml;
    private final RunDraft run;
    private final long modifiedAt;
    private final Map<String, String> properties = new HashMap<>();
    private final Set<String> topSuites = new HashSet<>();
    private int problems;
    private String lastClass = "";
    private List<String> lastClassPath = List.of();

    JUnitXmlImporter(XmlInput xml, RunDraft run, long modifiedAt) {
        this.xml = xml;
        this.run = run;
        this.modifiedAt = modifiedAt;
    }

    void read() {
        Suite root = readSuite(null);
        // What follows the root must be well-formed too: a second report appended there would go unseen.
        xml.nextChild(null);
        String only = topSuites.size() == 1 ? topSuites.iterator().next() : null;
        run.facts.suite(properties.getOrDefault("runboard.suite", root.name != null ? root.name : only));
        run.facts.environment(properties.get("runboard.environment"));
        run.facts.checkout(
                properties.get("runboard.repository"),
                properties.get("runboard.branch"),
                properties.get("runboard.commit"));
    }

    private Suite readSuite(@Nullable Suite parent) {
        Suite suite = openSuite(parent);
        boolean claimsProblems = isAboveZero(xml.attribute("failures")) || isAboveZero(xml.attribute("errors"));
        int problemsBefore = problems;
        readChildren(suite);
        if (claimsProblems && suite.tests == 0 && problems == problemsBefore) {
            fault(suite, Failure.of(FailureKind.ERROR, "The suite reports failures, but lists no test."));
        }
        showOutput(suite);
        if (suite.timed) {
            run.include(suite.span.start);
            run.include(suite.span.end());
        }
        if (parent != null) {
            parent.tests += suite.tests;
            parent.span.resumeAt(suite.span.end());
            offerSpeaker(parent, suite.speaker, suite.speakerFailed, suite.speakerEnd);
        }
        return suite;
    }

    private Suite openSuite(@Nullable Suite parent) {
        String given = xml.attribute("name");
        String name = "(empty)".equals(given) ? null : given;
        long millis = Times.millisOfSeconds(xml.attribute("time"));
        Long stamp = Times.instant(xml.attribute("timestamp"));
        long start = stamp != null ? stamp : parent != null ? parent.span.place(millis) : modifiedAt - millis;
        if (stamp != null && parent != null && !parent.timed) {
            parent.span = new Span(stamp, 0);
        }
        List<String> path = new ArrayList<>(parent == null ? List.of() : parent.path);
        if (parent != null && name != null) {
            if (path.isEmpty() && topSuites.size() < 2) {
                topSuites.add(name);
            }
            path.add(name);
        }
        Suite suite = new Suite(name, List.copyOf(path), new Span(start, millis));
        suite.timed = stamp != null;
        return suite;
    }

    private static boolean isAboveZero(@Nullable String count) {
        return count != null && !count.equals("0") && count.matches("0*[1-9]\\d*");
    }

    private void readChildren(Suite suite) {
        while (xml.nextChild(null)) {
            xml.pieceDone();
            switch (xml.name()) {
                case "testcase" -> add(new JUnitCase(xml), suite);
                case "testsuite", "testsuites" -> readSuite(suite);
                case "failure", "error" -> fault(suite, JUnitCase.readProblem(xml, suite.own));
                case "system-out" -> suite.own.out = LongText.fit(suite.own.out + xml.text());
                case "system-err" -> suite.own.err = LongText.fit(suite.own.err + xml.text());
                case "properties" -> readProperties();
                default -> readChildren(suite);
            }
        }
    }

    /** Only Runboard's own are kept: Surefire lists every system property, secrets among them. */
    private void readProperties() {
        while (xml.nextChild(null)) {
            String key = xml.attribute("name");
            if (key != null && key.startsWith("runboard.")) {
                String value = xml.attribute("value");
                properties.compute(key, (same, earlier) -> value);
            }
            xml.skip();
        }
    }

    private void fault(Suite suite, Failure failure) {
        problems++;
        run.fault(requireNonNullElse(suite.name, "The suite"), failure, suite.span.start);
    }

    private void add(JUnitCase found, Suite suite) {
        FoundAttempt main = found.main;
        if (found.mark != null && main.failure != null) {
            problems++;
            run.shortfall(found.mark, requireNonNullElse(found.name, ""), main.failure, suite.span.start);
            return;
        }
        long test = run.newId();
        if (!found.properties.isEmpty()) {
            main.contents = at -> found.properties.forEach(property -> run.emit(
                    new Reported(test, property.getKey(), TextNode.valueOf(LongText.fit(property.getValue()))), at));
        }
        List<FoundAttempt> attempts = found.attempts();
        suite.timed |= attempts.stream().allMatch(attempt -> attempt.start == null);
        run.emit(declare(test, found, suite), FoundAttempt.begin(attempts, suite.span));
        long end = FoundAttempt.emitAll(attempts, test, run);
        suite.tests++;
        offerSpeaker(suite, test, main.status == AttemptStatus.FAILED, end);
    }

    private TestDeclared declare(long test, JUnitCase found, Suite suite) {
        // Surefire names no test when a class fails before its first.
        String name = found.name != null ? found.name : "(no name)";
        // Mocha's and Cypress's reporter gives the test's own title as its class.
        boolean isTitle = found.className == null
                || name.equals(found.className)
                || (suite.name != null && name.endsWith(suite.name + " " + found.className));
        String owner = isTitle ? suite.name : found.className;
        List<String> path = suite.path;
        if (owner != null) {
            boolean isSuite = !path.isEmpty() && owner.equals(path.get(path.size() - 1));
            List<String> above = isSuite ? path.subList(0, path.size() - 1) : path;
            path = above.isEmpty()
                    ? pathOf(owner)
                    : Stream.concat(above.stream(), pathOf(owner).stream()).toList();
        }
        return new TestDeclared(test, owner == null ? name : owner + "#" + name, path, name, null, List.of());
    }

    /** A Java class stands below its package's segments, as the listener puts it. Any other name is left whole. */
    private List<String> pathOf(String className) {
        if (!className.equals(lastClass)) {
            Matcher java = JAVA_CLASS.matcher(className);
            lastClassPath = java.matches() ? List.of(className.split("\\.", Limits.DEPTH)) : List.of(className);
            lastClass = className;
        }
        return lastClassPath;
    }

    private static void offerSpeaker(Suite suite, long test, boolean failed, long end) {
        if (test != 0 && !suite.speakerFailed) {
            suite.speaker = test;
            suite.speakerFailed = failed;
            suite.speakerEnd = end;
        }
    }

    /** A run has no output but its tests', so one of them shows the suite's. */
    private void showOutput(Suite suite) {
        if (suite.speaker == 0 || (suite.own.out.isBlank() && suite.own.err.isBlank())) {
            return;
        }
        if (suite.tests > 1) {
            run.emit(
                    new Logged(suite.speaker, null, "What follows is the output of the whole suite."),
                    suite.speakerEnd);
        }
        FoundAttempt.print(suite.speaker, suite.own.out, OutputKind.OUT, suite.speakerEnd, run);
        FoundAttempt.print(suite.speaker, suite.own.err, OutputKind.ERR, suite.speakerEnd, run);
    }
}
