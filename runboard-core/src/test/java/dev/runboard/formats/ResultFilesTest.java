package dev.runboard.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.model.Counts;
import dev.runboard.model.LogLine;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultFilesTest {
    private static final String PASSING = "<testsuite name='%s'><testcase name='a'/></testsuite>";

    @TempDir
    Path folder;

    private static String log(String publisher, String... events) {
        return IntStream.range(0, events.length)
                .mapToObj(i -> "{'publisher':'%s','n':%d,'at':%d,'event':{'type':%s}}\n"
                        .formatted(publisher, i + 1, 1000 + i, events[i]))
                .collect(Collectors.joining("", "{'format':'runboard','version':1}\n", ""));
    }

    private static String worker(String publisher, String last) {
        return log(
                publisher,
                "'runOpened','suite':'shop'",
                "'laneOpened','name':'fork'",
                "'testDeclared','test':1,'identity':'a','name':'a'",
                "'attemptFinished','test':1,'status':'passed'",
                "'attached','test':1,'name':'report','size':3,'file':'" + publisher + ".xml'",
                last);
    }

    @Test
    void aFolderIsOneRunAndWhatIsNoResultIsListed() throws IOException {
        Path reports = folder.resolve("shop/target/surefire-reports");
        Path first = Results.write(reports.resolve("TEST-a.xml"), PASSING.formatted("a"));
        Results.write(reports.resolve("deep/b.json"), "{'results':{'tests':[{'name':'b','status':'failed'}]}}");
        Results.write(reports.resolve("TEST-c.xml"), PASSING.formatted("c"));
        Results.write(reports.resolve("a.txt"), "Tests run: 1");
        Results.write(reports.resolve("empty.log"), "");
        Results.write(reports.resolve("index.html"), "<!doctype html><p>");
        Results.write(reports.resolve("package.json"), "{'name':'x','results':3}");
        Results.write(reports.resolve("summary.xml"), "<failsafe-summary/>");

        Results run = Results.of(reports, first);

        assertThat(run.summary().counts()).isEqualTo(new Counts(3, 2, 0, 1, 0, 0, 0));
        assertThat(run.summary().suite()).isEqualTo("shop");
        assertThat(run.passedOver)
                .extracting(file -> Path.of(file.name()).getFileName().toString())
                .containsExactly("a.txt", "empty.log", "index.html", "package.json", "summary.xml");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "TEST-b.xml|``",
                "b.xml|<testsuite na",
                "b.xml|> mocha <testsuite/>",
                "b.json|{'results':{'tests':[{"
            })
    void aDamagedResultInAFolderIsNotPassedOver(String name, String content) throws IOException {
        Results.write(folder.resolve("a.xml"), PASSING);
        Results.write(folder.resolve(name), content);

        assertThatThrownBy(() -> Results.of(folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(name + ", line 1");
    }

    @Test
    void workersFilesMergeWithTheirAttachments() throws IOException {
        Results.write(folder.resolve("r1/one.ndjson"), worker("one", "'laneClosed'"));
        Results.write(folder.resolve("r1/two.ndjson"), worker("two", "'laneClosed'"));
        Results.write(folder.resolve("r1/attachments/two.xml"), PASSING);

        Results run = Results.of(folder);

        assertThat(run.summary())
                .extracting(
                        RunSummary::suite,
                        RunSummary::status,
                        one -> one.counts().total())
                .containsExactly("shop", RunStatus.PASSED, 2);
        assertThat(run.attachments).containsOnlyKeys("two.xml");
        assertThat(run.passedOver).isEmpty();

        Results.write(folder.resolve("r1/killed.ndjson"), worker("killed", "'heartbeat'"));
        assertThat(Results.of(folder).summary().status()).isEqualTo(RunStatus.INCONCLUSIVE);
    }

    @Test
    void sealedLogsOfTheSamePublisherMergeAndOneWithoutAnEndCannotPass() throws IOException {
        String test = "'testDeclared','test':1,'identity':'a','name':'a'";
        String pass = "'attemptFinished','test':1,'status':'passed'";
        Results.write(folder.resolve("a"), log("p", "'runOpened','suite':'s'", test, pass, "'runSealed'"));
        Files.copy(folder.resolve("a"), folder.resolve("b"));

        assertThat(Results.of(folder).summary())
                .extracting(RunSummary::status, one -> one.counts().passed())
                .containsExactly(RunStatus.PASSED, 2);
        assertThat(Results.of(folder, log("p", "'runOpened','suite':'s'", test, pass))
                        .summary()
                        .status())
                .isEqualTo(RunStatus.ORPHANED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                          | line 1: it is empty
            Tests run: 3                                | line 1: it is neither XML nor a JSON object
            <html/>                                     | its root element is <html>
            {'a':1}                                     | of no format that holds results
            <testsuite>~<testcase name='a'>             | line 2, column 20: the file ends too early
            <testsuite/>~<testsuite/>                   | line 2, column 2: it is not well-formed XML
            {'results':{'tests':[~{'name':'a            | line 2, column 11: the file ends too early
            {'reportFormat':'CTRF'}                     | has no list "results.tests"
            {'format':'runboard','version':2}           | it has format version 2
            {'format':'runboard'}~{'event':{'type':'x'}} | the type "x" is unknown
            {'format':'runboard'}~{'event':{'ty          | the file ends too early
            """)
    void aRefusalGivesNamePositionAndCause(String content, String message) {
        assertThatThrownBy(() -> Results.of(folder, content.replace('~', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("results.txt, line ", message);
    }

    @Test
    void bytesOfAnotherEncodingAreRefusedWithTheirLine() throws IOException {
        Path file = Files.write(folder.resolve("a.xml"), new byte[] {'<', 't', '>', '\n', (byte) 0xdf, '<'});

        assertThatThrownBy(() -> Results.of(file)).hasMessageContaining("a.xml, line 2: it is not valid UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"<testsuites>|<testsuite>", "<testsuite><testcase>|<a>", "{'results':{'tests':[{'extra':|["})
    void whatIsTooDeepIsRefused(String start, String level) {
        assertThatThrownBy(() -> Results.of(folder, start + level.repeat(50_000)))
                .hasMessageContaining("more than 100 levels deep");
    }

    @Test
    void aSmallGzipWithOneHugeTestIsRefusedBeforeItsEnd() throws IOException {
        Path file = hugeGzip("<testsuite><testcase name='", "");

        assertThatThrownBy(() -> Results.of(file)).hasMessageContaining("one test or message is larger than");
    }

    @Test
    void outputOfAnySizeIsReadWithoutItsMiddle() throws IOException {
        Path file = hugeGzip(
                "<testsuite><testcase><system-out><![CDATA[first\n", "\nlast]]></system-out></testcase></testsuite>");

        assertThat(Results.of(file).detail(0, LogLine.class))
                .extracting(LogLine::text)
                .containsExactly("first\n[" + (33 << 20) + " characters left out]\nlast");
    }

    private Path hugeGzip(String before, String after) throws IOException {
        Path file = folder.resolve("a.xml.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(before.getBytes(UTF_8));
            byte[] megabyte = "x".repeat(1 << 20).getBytes(UTF_8);
            for (int i = 0; i < 33; i++) {
                out.write(megabyte);
            }
            out.write(after.getBytes(UTF_8));
        }
        return file;
    }
}
