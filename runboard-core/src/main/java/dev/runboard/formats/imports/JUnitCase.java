package dev.runboard.formats.imports;

import dev.runboard.formats.Mark;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One {@code testcase} element, read into its attempts. */
final class JUnitCase {
    private static final Set<String> FAILING =
            Set.of("fail", "failed", "failure", "error", "errored", "broken", "timeout");
    private static final Set<String> SKIPPING =
            Set.of("skip", "skipped", "notrun", "disabled", "ignored", "pending", "untested", "suppressed");

    final @Nullable String name;
    final @Nullable String className;
    final List<Map.Entry<String, String>> properties = new ArrayList<>();

    /** The attempt that the element's own time and output belong to. */
    final FoundAttempt main = new FoundAttempt();

    @Nullable
    Mark mark;

    private final XmlInput xml;
    private final List<FoundAttempt> flakes = new ArrayList<>(0);
    private final List<FoundAttempt> reruns = new ArrayList<>(0);
    private final List<Failure> failures = new ArrayList<>(0);
    private boolean skipped;

    /** Node's test runner still runs a test that is marked "todo", and does not count its failure. */
    private boolean todo;

    /** Reads to the end of the element. */
    JUnitCase(XmlInput xml) {
        this.xml = xml;
        name = xml.attribute("name");
        className = xml.attribute("classname");
        readTimes(main);
        String status = xml.attribute("status");
        String verdict = isVerdict(status) ? status : xml.attribute("result");
        while (xml.nextChild(null)) {
            readChild();
        }
        decide(verdict == null ? "" : verdict.toLowerCase(Locale.ROOT));
    }

    private static boolean isVerdict(@Nullable String status) {
        String word = status == null ? "" : status.toLowerCase(Locale.ROOT);
        return FAILING.contains(word) || SKIPPING.contains(word);
    }

    private void readTimes(FoundAttempt attempt) {
        attempt.millis = Times.millisOfSeconds(xml.attribute("time"));
        attempt.start = Times.instant(xml.attribute("timestamp"));
    }

    private void readChild() {
        switch (xml.name()) {
            case "failure", "error" -> {
                mark = Mark.labelled(xml.attribute("type"));
                failures.add(readProblem(xml, main));
            }
            case "flakyFailure", "flakyError" -> flakes.add(readRetry());
            case "rerunFailure", "rerunError" -> reruns.add(readRetry());
            case "skipped", "ignored" -> readSkip();
            case "system-out" -> main.out += xml.text();
            case "system-err" -> main.err += xml.text();
            case "properties" -> readProperties();
            default -> xml.skip();
        }
    }

    private void readSkip() {
        skipped = true;
        todo = "todo".equals(xml.attribute("type"));
        String message = xml.attribute("message");
        String text = xml.text().strip();
        String both = message == null || text.contains(message) ? text : (message + "\n" + text).strip();
        main.reason = both.isEmpty() ? null : LongText.fit(both);
    }

    private FoundAttempt readRetry() {
        FoundAttempt attempt = new FoundAttempt();
        readTimes(attempt);
        attempt.status = AttemptStatus.FAILED;
        attempt.failure = readProblem(xml, attempt);
        return attempt;
    }

    /** Reads a failure or an error of any kind; output inside it goes to the attempt. */
    static Failure readProblem(XmlInput xml, FoundAttempt attempt) {
        FailureKind kind = xml.name().endsWith("rror") ? FailureKind.ERROR : FailureKind.ASSERTION;
        String message = xml.attribute("message");
        String type = xml.attribute("type");
        LongText stack = new LongText();
        while (xml.nextChild(stack)) {
            switch (xml.name()) {
                case "system-out" -> attempt.out += xml.text();
                case "system-err" -> attempt.err += xml.text();
                default -> xml.leave(stack);
            }
        }
        return FoundAttempt.failure(kind, message, Mark.labelled(type) == null ? type : null, stack.toString());
    }

    private void readProperties() {
        while (xml.nextChild(null)) {
            String key = xml.attribute("name");
            String value = xml.attribute("value");
            String text = xml.text();
            if (key != null) {
                properties.add(Map.entry(key, value != null ? value : text.strip()));
            }
        }
    }

    private void decide(String verdict) {
        if (mark == Mark.NO_RESULT) {
            return;
        }
        if (!todo && (!failures.isEmpty() || !reruns.isEmpty() || (FAILING.contains(verdict) && !skipped))) {
            main.status = AttemptStatus.FAILED;
            main.reason = null;
            main.failure = failures.isEmpty()
                    ? FoundAttempt.failure(FailureKind.ERROR, null, null, null)
                    : failures.size() == 1 ? failures.get(0) : allFailures();
        } else {
            main.status = skipped || SKIPPING.contains(verdict) ? AttemptStatus.SKIPPED : AttemptStatus.PASSED;
        }
    }

    /** Several failures of one attempt, as soft assertions give. */
    private Failure allFailures() {
        return FoundAttempt.failure(
                failures.get(0).kind(),
                failures.stream().map(Failure::message).collect(Collectors.joining("\n")),
                failures.get(0).type(),
                failures.stream().map(Failure::stack).filter(Objects::nonNull).collect(Collectors.joining("\n\n")));
    }

    List<FoundAttempt> attempts() {
        List<FoundAttempt> all = new ArrayList<>(flakes);
        all.add(main);
        all.addAll(reruns);
        return all;
    }
}
