package dev.runboard.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.model.Attachment;
import dev.runboard.model.LogLine;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CucumberImportTest {
    private static final String PLAN = """
            {'meta':{'protocolVersion':'27.0.0'}}
            {'gherkinDocument':{'uri':'cart.feature','feature':{'name':'Cart','children':[{'rule':{'name':'Totals','children':[{'scenario':{'id':'s','name':'Adding','steps':[{'id':'w','keyword':'When ','location':{'line':4}}],'examples':[{'tableBody':[{'id':'r','cells':[{'value':'2'},{'value':'pears'}]}]}]}}]}}]}}}
            {'pickle':{'id':'p','uri':'cart.feature','name':'Adding','astNodeIds':['s','r'],'tags':[{'name':'@fast'}],'steps':[{'id':'ps','text':'I add 2 pears','astNodeIds':['w']}]}}
            {'hook':{'id':'h','type':'AFTER_TEST_CASE'}}
            {'testRunStarted':{'timestamp':{'seconds':1700000000,'nanos':0}}}
            """;
    private static final String CASE =
            "{'testCase':{'id':'c','pickleId':'p','testSteps':[{'id':'1','pickleStepId':'ps'},{'id':'2','hookId':'h'}]}}\n";
    private static final String END =
            "{'testRunFinished':{'success':%s,'timestamp':{'seconds':1700000002,'nanos':500000000}}}\n";

    @TempDir
    Path folder;

    private static String attempt(String step, String hook, boolean retried, String inside) {
        return """
                {'testCaseStarted':{'id':'a','testCaseId':'c'}}
                {'testStepStarted':{'testCaseStartedId':'a','testStepId':'1'}}
                %s
                {'testStepFinished':{'testCaseStartedId':'a','testStepId':'1','testStepResult':{'status':'%s','message':'why'}}}
                {'testStepFinished':{'testCaseStartedId':'a','testStepId':'2','testStepResult':{'status':'%s'}}}
                {'testCaseFinished':{'testCaseStartedId':'a','willBeRetried':%s}}
                """.formatted(inside, step, hook, retried);
    }

    @ParameterizedTest
    @CsvSource({
        "PASSED,PASSED,PASSED",
        "PENDING,PASSED,SKIPPED",
        "UNDEFINED,PASSED,FAILED",
        "AMBIGUOUS,PASSED,FAILED",
        "SKIPPED,FAILED,FAILED"
    })
    void theWorstStepDecides(String step, String hook, Outcome outcome) throws IOException {
        Results run = Results.of(
                folder, PLAN + CASE + attempt(step, hook, false, "") + END.formatted(outcome == Outcome.PASSED));

        assertThat(run.tests()).extracting(TestCase::outcome).containsExactly(outcome);
        assertThat(run.summary().faults()).isZero();
    }

    @Test
    void aRetriedRowIsOneTestWithItsStepsAndAttachments() throws IOException {
        String attached = """
                {'attachment':{'testCaseStartedId':'a','testStepId':'1','body':'AQID','contentEncoding':'BASE64','mediaType':'image/png'}}
                {'attachment':{'testCaseStartedId':'a','testStepId':'1','body':'said','contentEncoding':'IDENTITY','mediaType':'text/x.cucumber.log+plain'}}""";
        Results run = Results.of(
                folder,
                PLAN
                        + CASE
                        + attempt("FAILED", "PASSED", true, attached)
                        + attempt("PASSED", "PASSED", false, "")
                        + END.formatted(true));

        assertThat(run.tests())
                .extracting(TestCase::identity, TestCase::tags, TestCase::outcome)
                .containsExactly(
                        tuple("Cart/Totals/Adding/Adding (2, pears)", List.of("fast"), Outcome.PASSED_ON_RETRY));
        assertThat(run.messages(0)).containsExactly("why", "PASSED");
        assertThat(run.detail(0, Step.class).get(0))
                .extracting(Step::keyword, Step::name, Step::source)
                .containsExactly("When", "I add 2 pears", new SourcePointer("cart.feature", 4));
        assertThat(run.detail(0, LogLine.class)).extracting(LogLine::text).containsExactly("said");
        assertThat(run.attachments.get(run.detail(0, Attachment.class).get(0).file()))
                .containsExactly(1, 2, 3);
        assertThat(run.summary().endedAt() - run.summary().startedAt()).isEqualTo(2500);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{'testRunHookStarted':{'id':'g','hookId':'h'}}{'testRunHookFinished':{'testRunHookStartedId':'g','result':{'status':'FAILED'}}}"
            })
    void aRunWhoseGlobalHookFailedHasNoTestsAndFails(String hook) throws IOException {
        RunSummary run = Results.of(folder, PLAN + hook + END.formatted(false)).summary();

        assertThat(run)
                .extracting(
                        RunSummary::status,
                        RunSummary::faults,
                        one -> one.counts().total())
                .containsExactly(RunStatus.FAILED, 1, 0);
    }

    @Test
    void aStatusThatCucumberDoesNotHaveIsRefused() {
        assertThatThrownBy(() ->
                        Results.of(folder, PLAN + CASE + attempt("OK", "PASSED", false, "") + END.formatted(true)))
                .hasMessageContainingAll("line 10", "the status \"OK\"");
    }

    @Test
    void messagesThatStopBeforeTheRunEndsAreTruncated() {
        assertThatThrownBy(() -> Results.of(folder, PLAN + CASE + attempt("PASSED", "PASSED", false, "")))
                .hasMessageContaining("ends too early");
    }
}
