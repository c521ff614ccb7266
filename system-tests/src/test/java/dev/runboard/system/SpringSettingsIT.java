package dev.runboard.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.ScheduleListing;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.context.annotation.Bean;

/** Settings and beans as Spring Boot users write them. */
class SpringSettingsIT {
    @TempDir
    Path home;

    static class Listed {
        @Bean
        List<Scenario> scenarios() {
            return Stream.of("a", "b, with a comma")
                    .map(name -> Scenario.of("F", name, s -> s.act("nothing", t -> {})))
                    .toList();
        }
    }

    private BootHost start(String yaml) throws IOException {
        Path file = Files.writeString(home.resolve("application.yaml"), yaml);
        return new BootHost(
                home,
                List.of(Listed.class),
                BootHost.NO_SECURITY,
                "spring.config.location=" + file.toUri(),
                "spring.profiles.active=prod");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "*"        | ["F/b, with a comma"] | F/b, with a comma
            [F/a, "*"] | [F/a]                 | F/a
            [F/a, "*"] | []                    | ``
            """)
    void aProfileReplacesAWholeList(String base, String prod, String allowed) throws IOException {
        try (BootHost host = start("runboard: {access: local, allow: " + base
                + "}\n---\nspring.config.activate.on-profile: prod\nrunboard.allow: " + prod)) {
            List<CatalogEntry> entries = new ApiClient(host.mount())
                    .get("/api/catalog", CatalogListing.class)
                    .entries();

            assertThat(entries).hasSize(2);
            assertThat(entries.stream()
                            .filter(CatalogEntry::allowed)
                            .map(CatalogEntry::id)
                            .collect(Collectors.joining("|")))
                    .isEqualTo(allowed);
        }
    }

    @Test
    void schedulesAreDeclaredInYamlAndABadOneIsOnlyLeftOut() throws IOException {
        try (BootHost host = start("""
                runboard:
                  access: local
                  allow: "*"
                  schedules:
                    readOnly: true
                    night-shift: {cron: 0 3 * * *, zone: Asia/Tokyo, scenarios: [F/a, "F/b, with a comma"]}
                    valued: {cron: 0 4 * * *, all: true, parameters: {giftWrap: true}}
                    broken: {cron: "${NO_SUCH_VARIABLE}", all: true}
                """)) {
            ScheduleListing listing = new ApiClient(host.mount()).get("/api/schedules", ScheduleListing.class);

            assertThat(listing.scheduled()).hasSize(2);
            assertThat(listing.readOnly()).isNotNull();
            assertThat(listing.schedules())
                    .anyMatch(valued -> String.valueOf(valued.problem())
                            .startsWith("runboard.schedules.valued.parameters.giftWrap: "));
            assertThat(listing.problems()).singleElement().asString().contains("runboard.schedules.broken.cron");
        }
    }

    @Test
    void anUnresolvedPlaceholderNeverBecomesAToken() throws IOException {
        try (BootHost host = start("runboard: {roles: {view: [QA]}, tokens: [\"view:${NO_SUCH_VARIABLE}\"]}")) {
            HttpResponse<String> answer =
                    new ApiClient(host.mount()).withToken("${NO_SUCH_VARIABLE}").get("/api/board");

            assertThat(answer.statusCode()).isEqualTo(503);
            assertThat(answer.body()).contains("setting: runboard.tokens.");
        }
    }
}
