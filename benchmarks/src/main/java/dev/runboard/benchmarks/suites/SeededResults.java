package dev.runboard.benchmarks.suites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.benchmarks.logs.EventLog;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Counts;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.OutputKind;
import dev.runboard.store.LogFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The results of a JUnit suite, the same every time: as Surefire's XML, and as a run's events. */
public final class SeededResults {
    /** One test, with its stack's outer frames and how many files it attaches. Its number is in its name alone. */
    public record Result(
            String type,
            String name,
            String number,
            int millis,
            @Nullable String failure,
            String frames,
            @Nullable String output,
            int files) {
        Result failing(boolean fails) {
            return new Result(
                    type,
                    name,
                    number,
                    millis,
                    fails ? "expected: <70> but was: <" + millis + ">" : null,
                    frames,
                    output,
                    files);
        }

        String stack() {
            return ERROR + ": " + failure + "\n\tat " + type + "." + name + "(Source.java:57)" + frames;
        }
    }

    private static final String ERROR = "org.opentest4j.AssertionFailedError";
    private static final String FRAMES =
            "\n\tat org.junit.platform.engine.support.hierarchical.NodeTestTask.execute(NodeTestTask.java:95)"
                    .repeat(28);
    private static final int TESTS_PER_CLASS = 25;
    private static final int CLASSES_PER_PACKAGE = 40;
    private static final List<String> DEEDS =
            List.of("books", "refuses", "reverses", "settles", "splits", "audits", "exports");
    private static final List<String> THINGS =
            List.of("Transfer", "Deposit", "Statement", "Fee", "Mandate", "Loan", "Card");
    private static final List<String> WHENS =
            List.of("AtMonthEnd", "InTwoCurrencies", "OverTheLimit", "OnAHoliday", "Twice");

    private static final int OUTPUT_PER_EVENT = 1_000;

    private final Random random = Seed.random();
    private final String suite;
    private final List<List<Result>> classes = new ArrayList<>();

    /** A tenth of the tests print a few lines, as does every one that fails. */
    public SeededResults(int tests, int percentFailing) {
        this(tests, percentFailing, 0);
    }

    /** Later runs of one suite have the same tests, of which others fail. */
    public SeededResults(int tests, int percentFailing, int run) {
        suite = "bank-" + tests;
        Random failing = run == 0 ? null : Seed.random(run);
        for (int first = 0; first < tests; first += TESTS_PER_CLASS) {
            // Padded, so that a tree in the order of names is in the order of execution too.
            String type = String.format(
                    Locale.ROOT,
                    "com.example.bank.area%03d.Case%04d%sTest",
                    classes.size() / CLASSES_PER_PACKAGE,
                    classes.size(),
                    any(THINGS));
            classes.add(IntStream.range(first, Math.min(tests, first + TESTS_PER_CLASS))
                    .mapToObj(test -> result(type, test, random.nextInt(100) < percentFailing))
                    .map(test -> failing == null ? test : test.failing(failing.nextInt(100) < percentFailing))
                    .toList());
        }
    }

    SeededResults(String suite, List<List<Result>> classes) {
        this.suite = suite;
        this.classes.addAll(classes);
    }

    private Result result(String type, int test, boolean fails) {
        String number = String.valueOf(1_000_000 + test);
        String output = fails || random.nextInt(10) == 0
                ? ("INFO " + type + " - booked entry " + random.nextInt(1000) + "\n").repeat(2 + random.nextInt(6))
                : null;
        String failure = fails ? "expected: <70> but was: <" + random.nextInt(70) + ">" : null;
        return new Result(
                type,
                any(DEEDS) + any(THINGS) + any(WHENS) + "_" + number,
                number,
                1 + random.nextInt(40),
                failure,
                FRAMES,
                output,
                0);
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    public String suite() {
        return suite;
    }

    public Counts counts() {
        int failed = failures().size();
        return new Counts(size(), size() - failed, 0, failed, 0, 0, 0);
    }

    /** Checks the counts that a command printed as JSON. */
    public Program.Ran verify(Program.Ran ran) {
        String json = ran.output().substring(ran.output().indexOf('{'));
        JsonNode printed = Json.read(json.getBytes(UTF_8), JsonNode.class).path("counts");
        Evidence.expect("the counts", counts(), Json.read(Json.write(printed), Counts.class));
        return ran;
    }

    public int size() {
        return classes.stream().mapToInt(List::size).sum();
    }

    public List<Result> failures() {
        return classes.stream()
                .flatMap(List::stream)
                .filter(test -> test.failure() != null)
                .toList();
    }

    /** Differs when the results do. */
    public String fingerprint() {
        return size() + "-"
                + Integer.toHexString(classes.stream()
                        .mapToInt(tests -> xml(tests).hashCode())
                        .sum());
    }

    /** Writes a file for each class, and returns the folder. */
    public Path writeXml(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (List<Result> tests : classes) {
            Files.writeString(folder.resolve("TEST-" + tests.get(0).type() + ".xml"), xml(tests));
        }
        return folder;
    }

    private static String xml(List<Result> tests) {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<testsuite name=\"" + tests.get(0).type() + "\" tests=\"" + tests.size() + "\" failures=\""
                + tests.stream().filter(test -> test.failure() != null).count() + "\" errors=\"0\" skipped=\"0\">\n");
        for (Result test : tests) {
            xml.append("<testcase name=\"" + test.name() + "\" classname=\"" + test.type() + "\" time=\""
                    + test.millis() / 1000.0 + "\">");
            if (test.failure() != null) {
                xml.append("<failure message=\"" + test.failure().replace("<", "&lt;") + "\" type=\"" + ERROR
                        + "\"><![CDATA[" + test.stack() + "]]></failure>");
            }
            if (test.output() != null) {
                xml.append("<system-out><![CDATA[" + test.output() + "]]></system-out>");
            }
            xml.append("</testcase>\n");
        }
        return xml.append("</testsuite>\n").toString();
    }

    /** The log of the finished run. */
    public EventLog log() {
        EventLog log = new EventLog();
        log.add(0, new RunOpened(suite, null, null, false));
        long id = 0;
        for (List<Result> tests : classes) {
            for (Result test : tests) {
                List<String> path = List.of(test.type().split("\\.", -1));
                log.add(0, new TestDeclared(++id, test.type() + "/" + test.name(), path, test.name(), null, List.of()));
                log.add(0, new AttemptStarted(id));
                addEvidence(log, id, test);
                Failure failure = test.failure() == null
                        ? null
                        : new Failure(
                                FailureKind.ASSERTION,
                                test.failure(),
                                ERROR,
                                null,
                                null,
                                null,
                                null,
                                null,
                                test.stack());
                AttemptStatus status = failure == null ? AttemptStatus.PASSED : AttemptStatus.FAILED;
                log.add(test.millis(), new AttemptFinished(id, status, failure, null, false));
            }
        }
        log.add(0, new RunSealed());
        return log;
    }

    private static void addEvidence(EventLog log, long id, Result test) {
        String output = requireNonNullElse(test.output(), "");
        for (int from = 0, to; from < output.length(); from = to) {
            to = output.indexOf('\n', Math.min(from + OUTPUT_PER_EVENT, output.length() - 1)) + 1;
            log.add(0, new Logged(id, null, output.substring(from, to), OutputKind.OUT));
        }
        filesOf(test)
                .forEach((name, file) ->
                        log.add(0, new Attached(id, null, name, file.mediaType, file.content.length, name)));
    }

    /** The attachments of all tests, by name. */
    public Map<String, SampleFile> files() {
        Map<String, SampleFile> files = new LinkedHashMap<>();
        classes.forEach(tests -> tests.forEach(test -> files.putAll(filesOf(test))));
        return files;
    }

    private static Map<String, SampleFile> filesOf(Result test) {
        Map<String, SampleFile> files = new LinkedHashMap<>();
        for (int file = 0; file < test.files(); file++) {
            files.put(test.number() + "-" + file + SampleFile.number(file).ending, SampleFile.number(file));
        }
        return files;
    }

    /** Writes the log with its attachments, as the listener does. */
    public void writeLog(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("attachments"));
        try (OutputStream out = Files.newOutputStream(folder.resolve("run.ndjson"))) {
            out.write(LogFormat.header());
            out.write(log().batches(Integer.MAX_VALUE).get(0));
        }
        for (Map.Entry<String, SampleFile> file : files().entrySet()) {
            Files.write(folder.resolve("attachments").resolve(file.getKey()), file.getValue().content);
        }
    }
}
