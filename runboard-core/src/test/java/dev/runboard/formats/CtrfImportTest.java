package dev.runboard.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.model.Attachment;
import dev.runboard.model.Note;
import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CtrfImportTest {
    @TempDir
    Path folder;

    private Results test(String fields) throws IOException {
        return Results.of(
                folder,
                "{'results':{'tool':{'name':'jest'},'summary':{'tests':7},'tests':[{'name':'t'," + fields + "}]}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'status':'pending'                                                                 | SKIPPED | 1
            'status':'other'                                                                   | SKIPPED | 1
            'status':'passed','flaky':true                                                     | PASSED_ON_RETRY | 2
            'status':'passed','flaky':true,'retries':2                                         | PASSED_ON_RETRY | 3
            'status':'failed','retries':1                                                      | FAILED | 2
            'status':'passed','retries':0,'flaky':false                                        | PASSED | 1
            'status':'passed','retries':1,'retryAttempts':[{'status':'failed'}]                | PASSED_ON_RETRY | 2
            'status':'passed','retries':1,'retryAttempts':[{'status':'failed'},{'status':'passed'}] | PASSED_ON_RETRY | 2
            """)
    void attemptsComeFromTheListOrElseFromTheCount(String fields, Outcome outcome, int attempts) throws IOException {
        assertThat(test(fields).tests())
                .extracting(TestCase::outcome, TestCase::attempts)
                .containsExactly(tuple(outcome, attempts));
    }

    @Test
    void anOlderReportHasItsSuiteAsTextAndItsTimesInSeconds() throws IOException {
        Results run = test(
                "'status':'failed','suite':'cart.spec > totals','start':1700000000,'duration':40,'message':'\\u001b[31mred\\u001b[39m'");

        assertThat(run.outline(TestGroup.class)).extracting(TestGroup::name).containsExactly("totals", "cart.spec");
        assertThat(run.tests())
                .extracting(TestCase::endedAt, TestCase::message)
                .containsExactly(tuple(1700000000040L, "red"));
    }

    @Test
    void aScreenshotBecomesAnAttachmentButAPathIsOnlyNoted() throws IOException {
        Results run = test(
                "'status':'failed','screenshot':'iVBORw0KGgo=','attachments':[{'name':'trace','path':'results.txt'}]");

        assertThat(run.attachments)
                .containsOnlyKeys(run.detail(0, Attachment.class).get(0).file());
        assertThat(run.detail(0, Note.class))
                .extracting(note -> note.value().asText())
                .containsExactly("results.txt");
    }

    @Test
    void anUnknownStatusIsRefused() {
        assertThatThrownBy(() -> test("'status':'green'"))
                .hasMessageContainingAll("results.txt, line 1", "\"t\" has the status \"green\"");
    }
}
