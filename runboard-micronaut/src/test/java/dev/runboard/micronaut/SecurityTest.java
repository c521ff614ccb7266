package dev.runboard.micronaut;

import static dev.runboard.micronaut.RunningHost.TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecurityTest {
    private static final String SECURED = "micronaut.security.enabled: true\n";
    private static final String ROLES = SECURED + """
            runboard:
              roles:
                view: [READER, TESTER]
                run: [TESTER]
              tokens: ['view+run:for-ci']
            """;
    private static final String BOARD = "/test-runs/api/board";
    private static final String SCENARIO = "Beans/One, with a comma";

    @TempDir
    Path home;

    private static String[] as(String user, String role) {
        return new String[] {
            "Authorization", "Basic " + Base64.getEncoder().encodeToString((user + ":" + role).getBytes(UTF_8))
        };
    }

    @Test
    void rolesGiveRightsWithNoRuleInTheHost() throws IOException {
        try (var host = new RunningHost(home, ROLES)) {
            assertThat(host.get("/test-runs/api/session", as("alice", "TESTER")).body())
                    .contains("\"alice\"");
            assertThat(host.start(SCENARIO, as("alice", "TESTER")).statusCode()).isEqualTo(202);
            assertThat(host.get(BOARD, as("bob", "READER")).statusCode()).isEqualTo(200);
            assertThat(host.start(SCENARIO, as("bob", "READER")).body()).contains("runboard.roles.run");
            assertThat(host.get(BOARD, as("bob", "CUSTOMER")).statusCode()).isEqualTo(403);
            try (Stream<String> lines = host.stream("", as("bob", "READER")).body()) {
                assertThat(lines.findFirst()).contains("event: board");
            }
            assertThat(host.get("/thread", as("alice", "TESTER")).statusCode()).isEqualTo(403);
        }
    }

    @Test
    void aStrangerMeetsTheHostsSignInWhileACiTokenAndThePingPass() throws IOException {
        String loginPage = "micronaut.security: {authentication: cookie, redirect.unauthorized.url: /sign-in-here}\n";
        try (var host = new RunningHost(home, ROLES + loginPage)) {
            assertThat(host.get(BOARD, "Accept", "application/json").statusCode())
                    .isEqualTo(401);
            assertThat(host.get("/test-runs/runs", "Accept", "text/html")
                            .headers()
                            .firstValue("Location"))
                    .contains("/sign-in-here");
            assertThat(host.get("/test-runs/api/ping").statusCode()).isEqualTo(200);
            assertThat(host.start(SCENARIO, "Runboard-Token", "for-ci").statusCode())
                    .isEqualTo(202);
            assertThat(host.get(BOARD, "Runboard-Token", "wrong").statusCode()).isEqualTo(401);
            assertThat(host.get("/thread", "Runboard-Token", "for-ci").statusCode())
                    .isEqualTo(401);
        }
    }

    @Test
    void aRuleOfTheHostsOwnComesFirst() throws IOException {
        String rule = "micronaut.security.intercept-url-map: [{pattern: /test-runs/**, access: [READER]}]";
        try (var host = new RunningHost(home, ROLES + rule)) {
            assertThat(host.get(BOARD, as("alice", "TESTER")).statusCode()).isEqualTo(403);
            assertThat(host.get(BOARD, as("bob", "READER")).statusCode()).isEqualTo(200);
        }
    }

    @Test
    void underDefaultAccessOnlyTheTokenCounts() throws IOException {
        try (var host = new RunningHost(home, SECURED)) {
            String cookie = host.send("POST", "/test-runs/sign-in", "{\"token\":\"" + TOKEN[1] + "\"}")
                    .headers()
                    .firstValue("Set-Cookie")
                    .orElseThrow();

            assertThat(host.get(BOARD, "Cookie", cookie.split(";", 2)[0]).statusCode())
                    .isEqualTo(200);
            assertThat(host.get(BOARD, as("alice", "TESTER")).statusCode()).isEqualTo(401);
        }
    }
}
