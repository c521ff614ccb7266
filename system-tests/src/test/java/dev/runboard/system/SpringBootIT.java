package dev.runboard.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepHook;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.wire.CatalogListing;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.Bean;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.core.context.SecurityContextHolder;

/** What the auto-configuration does to a Spring Boot application that has no code for it. */
class SpringBootIT {
    @TempDir
    Path home;

    @AutoClose
    private BootHost host;

    static class Vault {
        @PreAuthorize("hasRole('TELLER')")
        public int balance() {
            return 100;
        }
    }

    @EnableMethodSecurity(proxyTargetClass = true)
    static class Secured {
        @Bean
        Vault vault() {
            return new Vault();
        }

        @Bean
        Scenario opensTheVault(Vault vault) {
            return Scenario.of(
                    "Vault", "Opens", s -> s.then("it holds 100", t -> t.check("balance", 100, vault.balance())));
        }
    }

    private static final StepHook AS_TELLER = step -> {
        SecurityContextHolder.getContext()
                .setAuthentication(new TestingAuthenticationToken("scenarios", "", "ROLE_TELLER"));
        try {
            step.proceed();
        } finally {
            SecurityContextHolder.clearContext();
        }
    };

    private ApiClient withToken() throws IOException {
        return new ApiClient(host.mount())
                .withToken(Files.readString(home.resolve("shop/token")).strip());
    }

    @Test
    void underSpringSecurityTheTokenOpensTheConsoleAndNothingElse() throws IOException {
        host = new BootHost(home, List.of(Secured.class, AS_TELLER));
        String token = Files.readString(home.resolve("shop/token")).strip();

        assertThat(withToken().awaitEnd(withToken().start("Vault/Opens")).status())
                .isEqualTo(RunStatus.PASSED);
        assertThat(new ApiClient(host.mount()).get("/api/catalog").statusCode()).isEqualTo(401);
        for (String path :
                List.of("/", "/test-runs-too", "/test-runs/../private", "/dev/runboard/console/index.html")) {
            assertThat(new ApiClient(host.origin()).withToken(token).get(path).statusCode())
                    .as(path)
                    .isIn(400, 401);
        }
    }

    @Test
    void withoutAHookAStepHasNoUser() throws IOException {
        host = new BootHost(home, List.of(Secured.class));

        assertThat(withToken().awaitEnd(withToken().start("Vault/Opens")).firstFailure())
                .contains("Authentication");
    }

    @Test
    void itMountsBelowTheContextAndServletPathsAtTheConfiguredPath() throws IOException {
        host = new BootHost(
                home,
                List.of(),
                "server.servlet.context-path=/shop",
                "spring.mvc.servlet.path=/mvc",
                "runboard.path=/qa/runs");

        assertThat(withToken().get("/api/catalog", CatalogListing.class).entries())
                .isEmpty();
        HttpResponse<String> mount = withToken().get("");
        assertThat(mount.uri().resolve(mount.headers().firstValue("Location").orElseThrow()))
                .hasPath("/shop/mvc/qa/runs/runs");
    }

    @Test
    void switchedOffItMountsNothingAndWritesNothing() {
        host = new BootHost(home, List.of(), BootHost.NO_SECURITY, "runboard.enabled=false");

        assertThat(new ApiClient(host.mount()).get("/api/ping").statusCode()).isEqualTo(404);
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"runboard.enabled=perhaps", "runboard.allow=${not.set}", "runboard.queue.concurrency=-1"})
    void anInvalidSettingClosesTheConsoleButNotTheHost(String setting) {
        host = new BootHost(home, List.of(), BootHost.NO_SECURITY, setting);

        HttpResponse<String> answer = new ApiClient(host.mount()).get("/api/catalog");

        assertThat(answer.statusCode()).isEqualTo(503);
        assertThat(answer.body()).contains(setting.split("=", 2)[0]);
    }

    @Test
    void localAccessSeesForwardingHeadersThatTheHostHides() {
        host = new BootHost(home, List.of(), "runboard.access=local", "server.forward-headers-strategy=framework");
        ApiClient api = new ApiClient(host.mount());

        assertThat(api.get("/api/board").statusCode()).isEqualTo(200);
        assertThat(api.with("X-Forwarded-For", "127.0.0.1").get("/api/board").statusCode())
                .isEqualTo(403);
    }
}
