package dev.runboard.formats;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.model.Attempt;
import dev.runboard.model.FailureKind;
import dev.runboard.model.LogLine;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JUnitXmlImportTest {
    @TempDir
    Path folder;

    private Results suite(String inside) throws IOException {
        return Results.of(folder, "<testsuite name='s' tests='99' failures='0'>" + inside + "</testsuite>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            >                                    | PASSED
            status='run'>                        | PASSED
            ><error/>                            | FAILED
            ><failure/><failure/><error/>        | FAILED
            ><flakyFailure/><flakyError/>        | PASSED_ON_RETRY
            ><failure/><flakyFailure/>           | FAILED
            ><skipped/><failure/>                | FAILED
            ><skipped/>                          | SKIPPED
            ><skipped type='todo'/><failure/>    | SKIPPED
            status='fail'>                       | FAILED
            status='notrun'>                     | SKIPPED
            status='run' result='skipped'>       | SKIPPED
            """)
    void eachCaseCountsOnceByItsOwnVerdict(String rest, Outcome outcome) throws IOException {
        Results run = suite(("<testcase name='same' " + rest + "</testcase>").repeat(2));

        assertThat(run.tests()).extracting(TestCase::outcome).containsExactly(outcome, outcome);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3,226.156|3226156",
                "0,160|160",
                "1.234,5|1234500",
                "1 234,5|1234500",
                "-5|0",
                "|0",
                "NaN|0",
                "1.5E-2|15",
                "2s|2000"
            })
    void aTimeIsReadInAnyLocale(String time, long millis) throws IOException {
        TestCase test = suite("<testcase name='a' time='" + requireNonNullElse(time, "") + "'/>")
                .tests()
                .get(0);

        assertThat(test.endedAt() - test.startedAt()).isEqualTo(millis);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-01T12:00:00",
                "2024-03-01 12:00:00.000 UTC",
                "2024-03-01T13:00:00+01:00",
                "Fri, 01 Mar 2024 12:00:00 GMT"
            })
    void theRunKeepsItsRealTimes(String timestamp) throws IOException {
        Results run = Results.of(
                folder,
                "<testsuites time='9'><testsuite time='3' timestamp='" + timestamp
                        + "'><testcase name='a' time='2'/><testcase name='b' time='2'/></testsuite></testsuites>");

        long start = Instant.parse("2024-03-01T12:00:00Z").toEpochMilli();
        assertThat(run.summary())
                .extracting(RunSummary::startedAt, RunSummary::endedAt)
                .containsExactly(start, start + 3000);
    }

    @Test
    void rerunsFollowTheFirstFailureWithTheirOwnOutput() throws IOException {
        Results run = suite("""
                <testcase name='a'><failure type='Boom'><![CDATA[first\n  at here]]></failure>
                <rerunError message='second'><stackTrace>there</stackTrace><system-err>again</system-err></rerunError>
                <system-out>hello</system-out></testcase>""");

        List<Attempt> attempts = run.detail(0, Attempt.class);
        assertThat(attempts)
                .extracting(
                        one -> one.failure().message(),
                        one -> one.failure().stack(),
                        one -> one.failure().kind())
                .containsExactly(
                        tuple("first", "first\n  at here", FailureKind.ASSERTION),
                        tuple("second", "there", FailureKind.ERROR));
        assertThat(run.detail(0, LogLine.class))
                .extracting(LogLine::attempt, LogLine::text)
                .containsExactly(
                        tuple(attempts.get(0).id(), "hello"),
                        tuple(attempts.get(1).id(), "again"));
    }

    @Test
    void aSuitesOutputGoesToItsFirstFailure() throws IOException {
        Results run =
                suite("<testcase name='a'><failure/></testcase><testcase name='b'/><system-out>all of it</system-out>");

        assertThat(run.detail(0, LogLine.class))
                .last()
                .extracting(LogLine::text)
                .isEqualTo("all of it");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<testsuite name='x'><error message='no database'/></testsuite>",
                "<testsuite name='x' errors='1'/>"
            })
    void aSuiteThatFailedOutsideItsTestsFailsTheRun(String broken) throws IOException {
        RunSummary run = Results.of(folder, "<testsuites errors='1'><testcase name='a'/>" + broken + "</testsuites>")
                .summary();

        assertThat(run).extracting(RunSummary::status, RunSummary::faults).containsExactly(RunStatus.FAILED, 1);
    }

    @Test
    void nestedSuitesAndClassesMakeTheTree() throws IOException {
        Results run = Results.of(folder, """
                <testsuites><testsuite name='unit'><testsuite name='com.shop.CartTest'>
                <testcase classname='com.shop.CartTest' name='a/b'/></testsuite></testsuite></testsuites>""");

        assertThat(run.outline(TestGroup.class))
                .extracting(TestGroup::name)
                .containsExactly("CartTest", "shop", "com", "unit");
        assertThat(run.tests().get(0).identity()).isEqualTo("com.shop.CartTest#a/b");
        assertThat(run.summary().suite()).isEqualTo("unit");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "ISO-8859-1,false"})
    void anyDeclaredEncodingIsRead(String encoding, boolean marked) throws IOException {
        String xml = (marked ? "\ufeff" : "") + "<?xml version='1.0' encoding='" + encoding
                + "'?><testsuite><testcase name='Größe'/></testsuite>";

        Results run = Results.of(Files.write(folder.resolve("a"), xml.getBytes(Charset.forName(encoding))));

        assertThat(run.tests().get(0).name()).isEqualTo("Größe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u001b", "&#x1B;", "&#27;", "&amp;#27;", "&amp;amp#27;", "#x1B"})
    void coloursAreDroppedHoweverAToolSpellsThem(String escape) throws IOException {
        // Enough of them that some lie across the reader's buffers.
        Results run = suite("<testcase><failure>" + (escape + "[31mred").repeat(3000) + "</failure></testcase>");

        assertThat(run.messages(0)).containsExactly("red".repeat(3000));
    }

    @Test
    void aControlCharacterBecomesItsPicture() throws IOException {
        assertThat(suite("<testcase><failure message='\0&#8;&#10;&#39;&#x1F389;'/></testcase>")
                        .messages(0))
                .containsExactly("␀␈\n'🎉");
    }

    @Test
    void blankLinesMayComeBeforeTheDeclarationAndStillCountAsLines() throws IOException {
        String start = "\r\n\r\n <?xml version='1.0'?><testsuite><testcase/>";

        assertThat(Results.of(folder, start + "</testsuite>").tests()).hasSize(1);
        assertThatThrownBy(() -> Results.of(folder, start)).hasMessageContaining("line 3");
    }

    @Test
    void aTitleThatIsGivenAsTheClassMakesNoGroup() throws IOException {
        Results run = Results.of(
                folder, "<testsuite name='cart'><testcase name='shop cart adds' classname='adds'/></testsuite>");

        assertThat(run.outline(TestGroup.class)).extracting(TestGroup::name).containsExactly("cart");
    }

    @Test
    void noExternalEntityIsResolved() throws IOException {
        URI other = Files.writeString(folder.resolve("other.txt"), "private").toUri();
        String xml = "<!DOCTYPE testsuite [<!ENTITY e SYSTEM '" + other + "'>]>"
                + "<testsuite><testcase name='a'><failure>&e;</failure></testcase></testsuite>";

        assertThatThrownBy(() -> Results.of(folder, xml))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("entity")
                .hasMessageNotContaining("private");
        assertThat(Results.of(
                                folder,
                                "<!DOCTYPE testsuite SYSTEM '" + other
                                        + "'><testsuite><testcase name='a'/></testsuite>")
                        .tests())
                .hasSize(1);
    }

    @Test
    void endlessOutputLosesItsMiddle() throws IOException {
        Results run = suite("<testcase name='a'><system-out>first\n" + "some more\n".repeat(120_000)
                + "last</system-out></testcase>");

        assertThat(run.detail(0, LogLine.class).get(0).text())
                .startsWith("first")
                .endsWith("last")
                .contains("characters left out")
                .hasSizeLessThan(1_000_100);
    }
}
