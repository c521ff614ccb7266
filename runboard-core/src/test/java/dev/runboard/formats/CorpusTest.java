package dev.runboard.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Files that real tools wrote, and the formats' schemas. They are not part of the project: the property {@code corpus}
 * names their folder, and without it these tests are skipped.
 */
class CorpusTest {
    private static final Path CORPUS = Path.of(System.getProperty("corpus", "../../shared/corpus"));

    @TempDir
    Path folder;

    @BeforeEach
    void needsTheCorpus() {
        assumeTrue(Files.exists(CORPUS.resolve("expected.tsv")), "There is no corpus at " + CORPUS.toAbsolutePath());
    }

    private static List<String[]> rows() throws IOException {
        return Files.readAllLines(CORPUS.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
    }

    @TestFactory
    Stream<DynamicTest> everyFileGivesItsCountsAndKeepsThemThroughEveryExport() throws IOException {
        return rows().stream()
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    int[] n =
                            Arrays.stream(row, 1, 6).mapToInt(Integer::parseInt).toArray();
                    Counts expected = new Counts(n[0], n[1], n[4], n[2], n[3], 0, 0);
                    Results run = Results.of(CORPUS.resolve(row[0]));

                    assertThat(run.summary().counts()).isEqualTo(expected);
                    assertThat(run.summary().lostEvents()).isZero();
                    assertThat(run.summary().status() == RunStatus.PASSED).isEqualTo(n[2] == 0 && n[1] + n[4] > 0);
                    for (ExportFormat format : List.of(ExportFormat.CTRF, ExportFormat.JUNIT, ExportFormat.NDJSON)) {
                        assertThat(run.through(format, folder).summary())
                                .as(format.name())
                                .extracting(RunSummary::counts, RunSummary::status)
                                .containsExactly(expected, run.summary().status());
                    }
                }));
    }

    @Test
    void everyExportIsValidAgainstItsSchema() throws Exception {
        Validator surefire = SchemaFactory.newDefaultInstance()
                .newSchema(CORPUS.resolve("schemas/surefire-test-report.xsd").toFile())
                .newValidator();
        Schema ctrf = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(CORPUS.resolve("schemas/ctrf.schema.json")), InputFormat.JSON);
        assertThat(ctrf.validate("{}", InputFormat.JSON)).isNotEmpty();

        Stream<Results> real = rows().stream().map(row -> Results.of(CORPUS.resolve(row[0])));
        for (Results run : Stream.concat(real, RoundTripTest.randomRuns()).toList()) {
            surefire.validate(new StreamSource(new ByteArrayInputStream(run.export(ExportFormat.JUNIT))));
            assertThat(ctrf.validate(new String(run.export(ExportFormat.CTRF), UTF_8), InputFormat.JSON))
                    .isEmpty();
        }
    }
}
