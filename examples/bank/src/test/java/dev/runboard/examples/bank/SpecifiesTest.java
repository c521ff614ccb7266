package dev.runboard.examples.bank;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.examples.bank.accounts.Command;
import dev.runboard.examples.bank.events.Actor;
import dev.runboard.junit.Specifies;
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
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

/** A Spring test with no server, and so no console, is a specification too. */
class SpecifiesTest {
    @SpringBootTest(
            webEnvironment = SpringBootTest.WebEnvironment.NONE,
            properties = {"logging.level.root=warn", "spring.main.banner-mode=off"})
    static class Sample {
        @Test
        @Specifies("Open account")
        void opens(@Autowired AccountService accounts) {
            try (Actor ignored = Actor.signIn("test")) {
                assertThat(accounts.open(new Command.OpenAccount("Alice", 5)).balance())
                        .isEqualTo(5);
            }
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
                    .containsSubsequence(
                            "\"slice\":\"Open account\"",
                            "\"name\":\"OpenAccount\"",
                            "\"name\":\"Opened\"",
                            "\"name\":\"Deposited\"",
                            "\"status\":\"passed\"");
        }
    }
}
