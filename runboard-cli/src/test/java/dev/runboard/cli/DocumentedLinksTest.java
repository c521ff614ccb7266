package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.Manual;
import dev.runboard.fixtures.Manual.Excerpt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocumentedLinksTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");

    private final Map<Path, List<String>> anchors = new HashMap<>();

    /** As GitHub makes them. */
    private static List<String> anchorsOf(Path page) {
        return Manual.Page.read(page)
                .prose()
                .find(HEADING)
                .map(heading -> heading.text()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static Path fileOf(Excerpt link) {
        String file = link.text().replaceFirst("#.*", "");
        return file.isEmpty() ? link.page() : link.page().resolveSibling(file).normalize();
    }

    private boolean resolves(Excerpt link) {
        int hash = link.text().indexOf('#');
        return Files.exists(fileOf(link))
                && (hash < 0
                        || anchors.computeIfAbsent(fileOf(link), DocumentedLinksTest::anchorsOf)
                                .contains(link.text().substring(hash + 1)));
    }

    @Test
    void everyLinkLeadsToAFileAndToOneOfItsHeadings() {
        List<Excerpt> links =
                Manual.pages().stream().flatMap(page -> page.prose().find(LINK)).toList();

        assertThat(links).isNotEmpty();
        assertThat(links.stream().filter(link -> !resolves(link))).isEmpty();
    }

    @Test
    void theReadmeLinksToEveryPage() {
        assertThat(Manual.page("README.md").find(LINK).map(DocumentedLinksTest::fileOf))
                .containsAll(
                        Manual.pages().stream().skip(1).map(Manual.Page::path).toList());
    }
}
