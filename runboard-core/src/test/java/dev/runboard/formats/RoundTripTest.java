package dev.runboard.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent;
import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Entity;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.LogLine;
import dev.runboard.model.OutputKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Step;
import dev.runboard.model.StepStatus;
import dev.runboard.reducer.RandomLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;

class RoundTripTest {
    private static final int SEEDS = 50;

    @TempDir
    Path folder;

    /** Logs of any events, and of orderly tests, each also cut off in mid-run. */
    static Stream<Results> randomRuns() {
        return LongStream.range(0, SEEDS)
                .mapToObj(seed -> seed % 2 == 0 ? RandomLog.of(seed) : orderlyLog(seed))
                .flatMap(log -> Stream.of(log, log.subList(0, log.size() / 3 + 1)))
                .map(Results::new);
    }

    private static List<Envelope> orderlyLog(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<RunEvent> events = new ArrayList<>(List.of(new RunEvent.RunOpened("suite", null, null, false)));
        int unusual = random.nextInt(3);
        for (int test = random.nextInt(150); test > 0; test--) {
            events.add(new TestEvent.TestDeclared(test, "same", List.of("g" + test % 3), "same", null, List.of()));
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                AttemptStatus status = List.of(
                                AttemptStatus.PASSED,
                                AttemptStatus.FAILED,
                                AttemptStatus.SKIPPED,
                                AttemptStatus.CANCELLED)
                        .get(random.nextInt(left == 1 ? unusual * 3 / 2 + 1 : 4));
                events.add(new TestEvent.AttemptFinished(test, status, null, null, left > 1));
            }
        }
        events.add(new RunSealed());
        return IntStream.range(0, events.size())
                .mapToObj(i -> new Envelope(i + 1, "p", i + 1, 1000 + i, events.get(i)))
                .toList();
    }

    @Test
    void theRandomRunsEndInEveryWay() {
        assertThat(randomRuns().map(run -> run.summary().status()))
                .contains(RunStatus.PASSED, RunStatus.FAILED, RunStatus.RUNNING, RunStatus.ORPHANED);
    }

    @ParameterizedTest
    @EnumSource(names = {"CTRF", "JUNIT", "NDJSON"})
    void exportingAndImportingKeepsTheCountsAndNeverGainsAPass(ExportFormat format) throws IOException {
        for (Results run : randomRuns().toList()) {
            RunSummary before = run.summary();
            RunSummary after = run.through(format, folder).summary();

            if (before.counts().running() == 0) {
                assertThat(after.counts()).isEqualTo(before.counts());
            }
            assertThat(after.counts().total()).isEqualTo(before.counts().total());
            assertThat(after.faults()).isEqualTo(before.faults());
            assertThat(after.live()).isFalse();
            assertThat(after.status() == RunStatus.PASSED).isEqualTo(before.status() == RunStatus.PASSED);
        }
    }

    @Test
    void anExportedLogGivesTheSameState() throws IOException {
        List<Results> ended = randomRuns()
                .filter(run -> last(run) instanceof RunSealed || last(run) instanceof RunOrphaned)
                .toList();
        assertThat(ended).hasSizeGreaterThan(SEEDS / 3);
        for (Results run : ended) {
            Results back = run.through(ExportFormat.NDJSON, folder);

            assertThat(back.summary())
                    .usingRecursiveComparison()
                    .ignoringFields("origin")
                    .isEqualTo(run.summary());
            assertThat(Json.write(back.outline(Entity.class))).isEqualTo(Json.write(run.outline(Entity.class)));
            for (int test = 0; test < run.tests().size(); test++) {
                assertThat(Json.write(back.detail(test, Entity.class)))
                        .isEqualTo(Json.write(run.detail(test, Entity.class)));
            }
        }
    }

    private static RunEvent last(Results run) {
        return run.log.get(run.log.size() - 1).event();
    }

    @Test
    void anotherToolSeesAFailureInEveryRunThatHasNotPassed() throws Exception {
        for (Results run : randomRuns().toList()) {
            boolean passed = run.summary().status() == RunStatus.PASSED;
            Element suite = parse(run.export(ExportFormat.JUNIT));
            JsonNode results =
                    Json.read(run.export(ExportFormat.CTRF), JsonNode.class).get("results");
            List<String> statuses = new ArrayList<>();
            results.get("tests").forEach(test -> statuses.add(test.get("status").asText()));

            assertThat(count(suite, "failure") + count(suite, "error") == 0).isEqualTo(passed);
            assertThat(suite.getAttribute("tests")).isEqualTo("" + count(suite, "testcase"));
            assertThat(suite.getAttribute("failures")).isEqualTo("" + count(suite, "failure"));
            assertThat(suite.getAttribute("errors")).isEqualTo("" + count(suite, "error"));
            assertThat(statuses.contains("failed")).isEqualTo(!passed);
            for (String status : List.of("passed", "failed", "skipped", "other")) {
                assertThat(results.at("/summary/" + status).asInt()).isEqualTo(Collections.frequency(statuses, status));
            }
            assertThat(results.at("/summary/tests").asInt()).isEqualTo(statuses.size());
        }
    }

    @Test
    void junitXmlTellsAnErrorFromAFailedAssertion() throws Exception {
        Element suite = parse(Results.of(folder, """
                <testsuite><testcase><failure/></testcase><testcase><error/><rerunError/></testcase>
                <testcase><error/></testcase><testcase><flakyError/></testcase></testsuite>""").export(ExportFormat.JUNIT));

        assertThat(Stream.of("failure", "error", "rerunError", "flakyError").map(name -> count(suite, name)))
                .containsExactly(1, 2, 1, 1);
        assertThat(Stream.of("failures", "errors").map(suite::getAttribute)).containsExactly("1", "2");
    }

    @Test
    void xmlParsesWhateverAMessageHolds() throws Exception {
        Results run = new Results(
                Results.of(folder, "<testsuite><testcase name='a'><failure message='x'/></testcase></testsuite>")
                        .log
                        .stream()
                        .map(line -> line.event() instanceof TestEvent.AttemptFinished end
                                ? new Envelope(
                                        line.seq(), line.publisher(), line.n(), line.at(), withAwkwardMessage(end))
                                : line)
                        .toList());

        Element failure = (Element) parse(run.export(ExportFormat.JUNIT))
                .getElementsByTagName("error")
                .item(0);

        assertThat(failure.getAttribute("message")).isEqualTo("␀ red ␛[3 \ufffd \ufffd 🎉 ]]> <&\"\r\n\t");
        assertThat(failure.getTextContent()).isEqualTo(failure.getAttribute("message"));
    }

    private static RunEvent withAwkwardMessage(TestEvent.AttemptFinished end) {
        Failure failure =
                Failure.of(FailureKind.ERROR, "\0 \u001b[31mred\u001b[0m \u001b[3 \ud800 \uffff 🎉 ]]> <&\"\r\n\t");
        return new TestEvent.AttemptFinished(end.test(), end.status(), failure, null, false);
    }

    @ParameterizedTest
    @EnumSource(names = {"CTRF", "JUNIT"})
    void attemptsKeepTheirMessagesAndOutputAndTheRunItsPlace(ExportFormat format) throws IOException {
        Results back = Results.of(folder, """
                {'results':{'summary':{'start':1700000000000,'stop':1700000009000},
                  'environment':{'reportName':'shop','testEnvironment':'qa','branchName':'main'},
                  'tests':[{'name':'pays','status':'passed','duration':1250,'stderr':['slow'],'retries':1,
                    'retryAttempts':[{'attempt':1,'status':'failed','message':'late','stdout':['one','two']}]}]}}""").through(format, folder);

        assertThat(back.messages(0)).containsExactly("late", "PASSED");
        assertThat(back.detail(0, LogLine.class))
                .extracting(LogLine::text, LogLine::stream)
                .containsExactly(tuple("one\ntwo\n", OutputKind.OUT), tuple("slow\n", OutputKind.ERR));
        assertThat(back.tests().get(0).endedAt()).isEqualTo(1700000001250L);
        assertThat(back.summary())
                .extracting(
                        RunSummary::suite,
                        RunSummary::environment,
                        run -> run.checkout().branch(),
                        RunSummary::endedAt)
                .containsExactly("shop", "qa", "main", 1700000009000L);
    }

    @Test
    void ctrfKeepsTheTreeOfSteps() throws IOException {
        Results back = Results.of(folder, """
                {'results':{'tests':[{'name':'t','status':'failed','steps':[{'name':'outer','status':'failed'},
                  {'name':'inner','status':'failed','extra':{'runboard':{'depth':1,'message':'no'}}},
                  {'name':'later','status':'skipped'}]}]}}""").through(ExportFormat.CTRF, folder);

        List<Step> steps = back.detail(0, Step.class);
        assertThat(steps)
                .extracting(Step::name, Step::parent, Step::status)
                .containsExactly(
                        tuple("outer", null, StepStatus.FAILED),
                        tuple("inner", steps.get(0).id(), StepStatus.FAILED),
                        tuple("later", null, StepStatus.SKIPPED));
        assertThat(steps.get(1).failure().message()).isEqualTo("no");
    }

    private static Element parse(byte[] xml) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml))
                .getDocumentElement();
    }

    private static int count(Element suite, String element) {
        return suite.getElementsByTagName(element).getLength();
    }
}
