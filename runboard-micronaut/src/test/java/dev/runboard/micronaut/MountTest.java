package dev.runboard.micronaut;

import static dev.runboard.micronaut.RunningHost.TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.json.Json;
import dev.runboard.wire.RunList;
import io.micronaut.context.env.PropertySource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MountTest {
    @TempDir
    Path home;

    @Test
    void beansAreMadeOnFirstUseRunWithTheirHooksAndTakeTheReport() throws IOException {
        try (var host = new RunningHost(home, "runboard.allow: ['Beans/One, with a comma', Other/*]")) {
            assertThat(host.context.getActiveBeanRegistrations(HostBeans.Journal.class))
                    .isEmpty();

            assertThat(host.start("Provided/Endless", TOKEN).statusCode()).isEqualTo(403);
            assertThat(host.start("Beans/One, with a comma", TOKEN).statusCode())
                    .isEqualTo(202);

            List<String> journal = host.context.getBean(HostBeans.Journal.class).entries;
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(journal).containsExactly("hook", "step", "judged a line"));
            List<String> heard = host.context.getBean(HostBeans.Journal.class).heard;
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(heard).containsExactly("PASSED"));

            String runs = host.get("/test-runs/api/runs", TOKEN).body();
            String id =
                    Json.read(runs.getBytes(UTF_8), RunList.class).runs().get(0).id();
            host.send("POST", "/test-runs/api/publications", "{\"runs\":[\"" + id + "\"]}", TOKEN);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(
                                    host.get("/test-runs/api/runs/" + id, TOKEN).body())
                            .contains("https://reports.example.com/latest"));
            assertThat(heard).containsExactly("PASSED", "published true");
        }
    }

    @Test
    void schedulesAreDeclaredInYamlOrInVariables() throws IOException {
        var variables = PropertySource.of(
                "variables",
                Map.of(
                        "RUNBOARD_SCHEDULES_DAY_SHIFT_CRON",
                        "30 * * * *",
                        "RUNBOARD_SCHEDULES_DAY_SHIFT_FEATURES",
                        "Beans"),
                PropertySource.PropertyConvention.ENVIRONMENT_VARIABLE,
                PropertySource.Origin.of("variables"));
        String yaml = "runboard.schedules.night-shift: {cron: 0 3 * * *, scenarios: ['Beans/One, with a comma']}";
        try (var host = new RunningHost(home, yaml, variables)) {
            assertThat(host.get("/test-runs/api/schedules", TOKEN).body())
                    .contains(
                            "runboard.schedules.night-shift",
                            "daily at 03:00",
                            "runboard.schedules.day-shift",
                            "hourly at :30",
                            "\"problems\":[]")
                    .doesNotContain("\"problem\"");
        }
    }

    @Test
    void aWaitingRunResumesAfterARestartWithNoRequest() throws IOException {
        try (var host = new RunningHost(home, "{}")) {
            host.start("Provided/Endless", TOKEN);
            host.start("Beans/One, with a comma", TOKEN);
        }
        try (var host = new RunningHost(home, "{}")) {
            List<String> journal = host.context.getBean(HostBeans.Journal.class).entries;
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(journal).containsExactly("hook", "step", "judged a line"));
        }
    }

    @Test
    void theConsoleLivesBelowTheContextPathUnderTheApplicationsName() throws IOException {
        try (var host =
                new RunningHost(home, "{micronaut.server.context-path: /shop/, micronaut.application.name: Shop}")) {
            assertThat(host.get("/shop/test-runs/api/session", TOKEN).body()).contains("\"Shop\"");
            assertThat(host.get("/shop/test-runs/runs", TOKEN).statusCode()).isEqualTo(200);
            assertThat(host.get("/test-runs/api/ping").statusCode()).isEqualTo(404);
        }
    }

    @Test
    void theHostKeepsItsThreadsAndErrorPagesAndTheConsoleItsOwn() throws IOException {
        try (var host = new RunningHost(home, "{}")) {
            assertThat(host.get("/thread").body()).containsIgnoringCase("eventLoop");
            assertThat(host.get("/thread", "Origin", "http://localhost:1").body())
                    .containsIgnoringCase("eventLoop");
            assertThat(host.get("/test-runs-too").body()).isEqualTo("The host has no such page");
            assertThat(host.get("/test-runs/api/nothing", TOKEN).body()).contains("There is no route api/nothing");
        }
    }

    @Test
    void switchedOffItMountsNothingAndWritesNothing() throws IOException {
        try (var host = new RunningHost(home, "{runboard.enabled: false, runboard.token: ''}")) {
            assertThat(host.get("/test-runs/api/ping").body()).isEqualTo("The host has no such page");
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void anInvalidSettingOrAnUnresolvablePlaceholderClosesOnlyTheConsole() throws IOException {
        var variables = PropertySource.of(
                "variables",
                Map.of("RUNBOARD_ORPHAN_SECONDS", "soon"),
                PropertySource.PropertyConvention.ENVIRONMENT_VARIABLE,
                PropertySource.Origin.of("variables"));
        try (var host = new RunningHost(home, "runboard.token: ${NOT_SET_ANYWHERE}", variables)) {
            var answer = host.get("/test-runs/api/ping");

            assertThat(answer.statusCode()).isEqualTo(503);
            assertThat(answer.body()).contains("runboard.token", "runboard.orphan-seconds");
            assertThat(host.get("/thread").statusCode()).isEqualTo(200);
        }
    }

    @Test
    void aBodyMayPassTheServersBufferButNotItsRequestSize() throws IOException {
        try (var host =
                new RunningHost(home, "micronaut.server: {max-request-buffer-size: 1MB, max-request-size: 4MB}")) {
            String opened = "{\"type\":\"runOpened\",\"suite\":\"large\"%s}";

            var fits = host.publish("fits", 1, List.of(opened.formatted(" ".repeat(3 << 20))));
            var over = host.publish("over", 1, List.of(opened.formatted(" ".repeat(5 << 20))));

            assertThat(fits.statusCode()).as(fits.body()).isEqualTo(200);
            assertThat(over.statusCode()).as(over.body()).isEqualTo(413);
            assertThat(over.body()).contains("micronaut.server.max-request-size");
        }
    }

    @Test
    void aBodyArrivesAlthoughAFilterOfTheHostCopiesTheRequest() throws IOException {
        try (var host = new RunningHost(home, "host.copies-requests: true")) {
            assertThat(host.start("Beans/One, with a comma", TOKEN).statusCode())
                    .isEqualTo(202);
        }
    }

    @Test
    void anAuthorizerDecidesOffTheEventLoopWithTheRequestInContext() throws IOException {
        try (var host = new RunningHost(home, "host.authorizer: true")) {
            assertThat(host.get("/test-runs/api/board").statusCode()).isEqualTo(401);
            assertThat(host.get("/test-runs/api/board", "Staff", "yes").statusCode())
                    .isEqualTo(200);
            assertThat(host.start("Provided/Endless", "Staff", "yes").statusCode())
                    .isEqualTo(403);
            assertThat(host.context.getBean(HostBeans.Journal.class).entries)
                    .isNotEmpty()
                    .allSatisfy(thread -> assertThat(thread).doesNotContainIgnoringCase("eventLoop"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "host.authorizer: true"})
    void theHostsCorsRulesCoverItsOwnRoutesOnly(String access) throws IOException {
        try (var host = new RunningHost(home, "micronaut.server.cors.enabled: true\n" + access)) {
            String[] elsewhere = {"Origin", "http://localhost:1", "Staff", "yes"};
            var console = host.get("/test-runs/api/board", elsewhere);

            assertThat(host.get("/thread", elsewhere).headers().map()).containsKey("access-control-allow-origin");
            assertThat(console.statusCode()).isEqualTo(403);
            assertThat(console.headers().map().keySet()).noneMatch(name -> name.startsWith("access-control-"));
        }
    }
}
