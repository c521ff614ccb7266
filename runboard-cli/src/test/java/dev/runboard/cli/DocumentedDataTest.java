package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.eventmodel.document.DocumentReader;
import dev.runboard.fixtures.Manual;
import dev.runboard.fixtures.Manual.Excerpt;
import dev.runboard.json.Json;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.recording.Recording;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

/** The manual's JSON and XML can be read. Its events are {@link EventsDocumentTest}'s. */
class DocumentedDataTest {
    private static final Pattern ARTIFACT =
            Pattern.compile("dev\\.runboard(?::|</groupId>\\s*<artifactId>)(runboard-\\w+)");
    private static final Pattern VERSION =
            Pattern.compile("runboard-\\w+(?:[:-]|</artifactId>\\s*<version>)(\\d+\\.\\d+\\.\\d+)");

    private static byte[] firstJsonOf(String page) {
        return Manual.page(page).blocks("json").findFirst().orElseThrow().text().getBytes(UTF_8);
    }

    private static List<Excerpt> everywhere(Pattern pattern) {
        return Manual.pages().stream().flatMap(page -> page.find(pattern)).toList();
    }

    @Test
    void everySampleIsInALanguageThatATestReadsOrThatIsNotRunboards() {
        assertThat(Manual.pages().stream().flatMap(Manual.Page::languages))
                .isSubsetOf(
                        "java", "js", "ts", "html", "sh", "properties", "yaml", "json", "xml", "", "kotlin", "nginx");
    }

    @Test
    void everyJsonAndXmlSampleIsWellFormedApartFromItsGaps() {
        assertThat(Manual.blocks("json")).isNotEmpty().allSatisfy(block -> {
            String values = block.text().replaceAll("(, )?…", "").replaceAll("(?m)}\n\\{", "},{");
            Json.read(("[" + values + "]").getBytes(UTF_8), JsonNode.class);
        });
        assertThat(Manual.blocks("xml"))
                .isNotEmpty()
                .allSatisfy(block -> assertThatCode(() -> DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(new ByteArrayInputStream(("<a>" + block.text() + "</a>").getBytes(UTF_8))))
                        .doesNotThrowAnyException());
    }

    @Test
    void theSamplesOfFilesAreTakenByTheirReaders() {
        assertThat(DocumentReader.read(firstJsonOf("docs/event-model.md")).slices())
                .isNotEmpty();
        assertThat(Json.readExactly(firstJsonOf("docs/plans.md"), PlanDefinition.class)
                        .rungs())
                .isNotEmpty();
        assertThat(Json.readExactly(firstJsonOf("docs/components.md"), Recording.class)
                        .frames())
                .isNotEmpty();
    }

    @Test
    void everyDependencyIsAModuleOfThisVersion() {
        String version =
                Manual.page("pom.xml").find(VERSION).findFirst().orElseThrow().text();

        assertThat(everywhere(ARTIFACT))
                .isNotEmpty()
                .allSatisfy(module -> assertThat(
                                Manual.CHECKOUT.resolve(module.text()).resolve("pom.xml"))
                        .exists());
        assertThat(everywhere(VERSION))
                .isNotEmpty()
                .allMatch(given -> given.text().equals(version));
    }
}
