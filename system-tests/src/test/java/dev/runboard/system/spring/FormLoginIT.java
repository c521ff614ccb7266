package dev.runboard.system.spring;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.RequestOptions;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HeldScenario;
import dev.runboard.wire.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.provisioning.InMemoryUserDetailsManager;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;

/** A host with Spring Security's form login and no rule for the console, in each usual set-up of its CSRF token. */
@ParameterizedClass
@ValueSource(strings = {"session", "cookie", "single-page"})
class FormLoginIT {
    private static final HeldScenario HELD = new HeldScenario();

    private static BootHost host;
    private static ApiClient ci;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @Parameter
    String csrf;

    static class Security {
        @Bean
        SecurityFilterChain chain(HttpSecurity http, Environment environment) throws Exception {
            if (!environment.getRequiredProperty("csrf").equals("session")) {
                http.csrf(csrf -> csrf.csrfTokenRepository(CookieCsrfTokenRepository.withHttpOnlyFalse()));
            }
            if (environment.getRequiredProperty("csrf").equals("single-page")) {
                http.csrf(csrf -> csrf.csrfTokenRequestHandler(new SinglePageCsrf()));
            }
            return http.authorizeHttpRequests(rules -> rules.requestMatchers("/admin/**")
                            .hasRole("ADMIN")
                            .anyRequest()
                            .authenticated())
                    .formLogin(Customizer.withDefaults())
                    .build();
        }

        @Bean
        UserDetailsService users() {
            return new InMemoryUserDetailsManager(
                    User.withUsername("alice")
                            .password("{noop}secret")
                            .roles("QA")
                            .build(),
                    User.withUsername("bob")
                            .password("{noop}secret")
                            .roles("SUPPORT")
                            .build(),
                    User.withUsername("carol")
                            .password("{noop}secret")
                            .roles("CUSTOMER")
                            .build());
        }
    }

    @BeforeParameterizedClassInvocation
    static void start(String csrf, @TempDir Path home) {
        host = new BootHost(
                home,
                List.of(Security.class, HELD.scenario),
                "csrf=" + csrf,
                "runboard.roles=QA",
                "runboard.roles.view=SUPPORT",
                "runboard.tokens=view+run:ci-secret");
        ci = new ApiClient(host.mount()).withToken("ci-secret");
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        host.close();
    }

    private static void logIn(Page page, String user) {
        page.getByLabel("Username").fill(user);
        page.getByLabel("Password").fill("secret");
        press(page, "Sign in");
    }

    private Page openAs(String user) {
        chromium.profile().clearCookies();
        Page page = chromium.open(host.mount() + "/scenarios");
        logIn(page, user);
        return page;
    }

    @Test
    void startPresenceAndCancelAllPassTheCsrfFilter() {
        Page page = openAs("alice");

        var presence = page.waitForResponse("**/presence", () -> press(page, "Run Waits for 3"));
        assertThat(presence.status()).isEqualTo(204);
        assertThat(the(page, STATUS, "Connection")).hasText("live");
        press(page, "Cancel");

        assertThat(the(page, STATUS, "Run status")).hasText("cancelled");
        assertThat(ci.summary(Chromium.runShownIn(page)).reason()).isEqualTo("Cancelled by alice.");
    }

    @Test
    void theHostStillRefusesAChangeWithoutItsCsrfToken() {
        Page page = openAs("alice");
        assertThat(the(page, BUTTON, "Run Waits for 3")).isEnabled();

        for (String header : List.of("X-Other", "X-XSRF-TOKEN", "X-CSRF-TOKEN")) {
            RequestOptions forged = RequestOptions.create()
                    .setHeader(header, "forged")
                    .setData(Map.of("scenarios", List.of(HeldScenario.ID)));
            assertThat(page.request().post(host.mount() + "/api/runs", forged).status())
                    .as(header)
                    .isEqualTo(403);
        }
    }

    @Test
    void rolesDecideWhoViewsAndWhoRuns() {
        assertThat(the(openAs("bob"), BUTTON, "Run Waits for 3")).isDisabled();
        assertThat(openAs("carol").getByText("runboard.roles.view")).isVisible();
    }

    @Test
    void anExpiredSessionSaysSoAndLeadsThroughTheLoginBackToThePage() {
        Page page = openAs("alice");
        assertThat(the(page, STATUS, "Connection")).hasText("live");
        assertThat(the(page, BUTTON, "Run Waits for 3")).isEnabled();
        Session session =
                Json.read(page.request().get(host.mount() + "/api/session").body(), Session.class);
        page.request()
                .post(
                        host.origin() + "/logout",
                        RequestOptions.create()
                                .setQueryParam("_csrf", session.csrfToken())
                                .setMaxRedirects(0));

        press(page, "Run Waits for 3");

        assertThat(the(page, HEADING, "Your session has ended")).isVisible();
        press(page, "Reload");
        logIn(page, "alice");
        assertThat(the(page, BUTTON, "Run Waits for 3")).isEnabled();
    }

    @Test
    void aToolsTokenNeedsNoLoginAndNoCsrfTokenAndOpensOnlyTheConsole() {
        String run = ci.start(HeldScenario.ID);
        ci.send("POST", "/api/runs/" + run + "/cancel", "");

        assertThat(ci.awaitEnd(run).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(ci.withToken("wrong").get("/api/board").statusCode()).isEqualTo(401);
        assertThat(new ApiClient(host.mount()).get("/api/ping").statusCode()).isEqualTo(200);
        assertThat(new ApiClient(host.origin())
                        .withToken("ci-secret")
                        .get("/admin")
                        .statusCode())
                .isEqualTo(302);
    }
}
