package dev.runboard.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.TestConsole;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** The page and the terminal have tests of their own with the same board. */
class HostileExportsTest {
    @Test
    void hostileTextStaysTextInEveryExportAndInTheGallery(@TempDir Path home) throws Exception {
        try (TestConsole console =
                TestConsole.open(home, FilledBoard.scenario(Planted.HOSTILE.line(), Planted.HOSTILE))) {
            Answers answers = new Answers(console);
            FilledBoard board = new FilledBoard(answers.wire, Planted.HOSTILE);
            answers.to(board.questions());

            for (String run : board.runs) {
                Document xml = Answers.xml(
                        answers.wire.get("runs/" + run + "/export?format=junit").body());
                assertThat(xml.getElementsByTagName("hostile").getLength()).isZero();
                assertThat(xml.getDocumentElement().getTextContent()).contains("<hostile></script>", "]]><!--&amp;");
                assertThat(answers.wire
                                .get("runs/" + run + "/export?format=html")
                                .text())
                        .doesNotContain("hostile");
            }
            assertThat(answers.wire.get("gallery/index.html").text())
                    .contains("&lt;hostile&gt;")
                    .doesNotContain("<hostile", "<script", "<img", "\"javascript:", "\0");
        }
    }
}
