package dev.runboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private List<Path> results() throws IOException {
        Files.writeString(folder.resolve("TEST-Till.xml"), """
                <testsuite name="Till">
                  <testcase classname="Till" name="adds"/>
                  <testcase classname="Till" name="pays"><failure message="refused with password=hunter2-long"/></testcase>
                </testsuite>""");
        return List.of(folder);
    }

    @Test
    void filesBecomeOneMaskedRunInTheFormatAskedFor() throws IOException {
        Results.convert(results(), "ctrf", out);

        assertThat(out.toString(UTF_8))
                .contains("\"tests\":2", "\"failed\":1", "refused with password=")
                .doesNotContain("hunter2");
    }

    @Test
    void anUnknownFormatOrAMissingFileIsRefusedWithNothingWritten() throws IOException {
        List<Path> results = results();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Results.convert(results, "pdf", out))
                .withMessageContainingAll("\"pdf\"", "html");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Results.convert(List.of(folder.resolve("gone.xml")), "html", out))
                .withMessageContaining("gone.xml");
        assertThat(out.size()).isZero();
    }
}
