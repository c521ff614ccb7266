package dev.runboard.examples.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.examples.tools.lending.Shelf;
import dev.runboard.junit.Specifies;
import io.micronaut.context.annotation.Property;
import io.micronaut.test.extensions.junit5.annotation.MicronautTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A Micronaut test is a specification too. */
class SpecifiesTest {
    @MicronautTest(startApplication = false)
    @Property(name = "runboard.home", value = "target/runboard-home")
    static class Sample {
        @Test
        @Specifies("Lend a tool")
        void lends(Shelf shelf) {
            assertThat(shelf.lend(shelf.add("Saw").id(), "Alice").borrower()).isEqualTo("Alice");
        }
    }

    @Test
    void theLogHasTheSliceAndTheEventsThatWerePublished(@TempDir Path folder) throws IOException {
        Path results = folder.resolve("results");
        LauncherFactory.create()
                .execute(LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectClass(Sample.class))
                        .configurationParameters(Map.of(
                                "runboard.enabled",
                                "true",
                                "runboard.url",
                                "",
                                "runboard.home",
                                folder.toString(),
                                "runboard.results",
                                results.toString()))
                        .build());

        try (Stream<Path> files = Files.walk(results)) {
            assertThat(files.filter(file -> file.toString().endsWith(".ndjson"))
                            .findFirst()
                            .orElseThrow())
                    .content()
                    .containsSubsequence("\"slice\":\"Lend a tool\"", "\"name\":\"ToolLent\"", "\"status\":\"passed\"");
        }
    }
}
