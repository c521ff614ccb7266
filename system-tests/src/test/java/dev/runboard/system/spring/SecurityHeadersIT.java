package dev.runboard.system.spring;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.host.Authorizer;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HeldScenario;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

/** The console under the headers that a host adds to every response. */
class SecurityHeadersIT {
    private static final String STRICT =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'self'";
    private static final String FRAME = """
            address => new Promise(done => {
              const frame = Object.assign(document.createElement('iframe'), {src: address});
              frame.onload = () => done(frame.contentDocument?.title ?? 'blocked');
              document.body.append(frame);
            })""";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final HeldScenario held = new HeldScenario();

    @TempDir
    Path home;

    static class Security {
        @Bean
        SecurityFilterChain chain(HttpSecurity http, Environment environment) throws Exception {
            if (environment.getRequiredProperty("frames").equals("sameOrigin")) {
                http.headers(headers -> headers.frameOptions(frames -> frames.sameOrigin()));
            }
            // Added beside the console's own policy, so that the browser enforces both.
            return http.headers(headers -> headers.addHeaderWriter(
                            (request, response) -> response.addHeader("Content-Security-Policy", STRICT)))
                    .build();
        }
    }

    private BootHost start(String frames) {
        Authorizer everybody = (caller, right) -> true;
        return new BootHost(
                home, List.of(Security.class, Storefront.class, everybody, held.scenario), "frames=" + frames);
    }

    @Test
    void everyViewWorksUnderTheHostsStrictPolicy() {
        try (BootHost host = start("deny")) {
            assertThat(new ApiClient(host.mount()).get("/runs").headers().allValues("Content-Security-Policy"))
                    .contains(STRICT);
            Page page = chromium.open(host.mount() + "/scenarios");

            press(page, "Run Waits for 3");
            assertThat(page.locator(".edge")).hasCount(1);
            selectStep(page, "the counter gets there");
            held.release();

            assertThat(the(page, STATUS, "Run status")).hasText("passed");
            page.navigate(host.mount());
            assertThat(page.getByText("1 passed").first()).isVisible();
        }
    }

    @ParameterizedTest
    @CsvSource({"deny, blocked", "sameOrigin, Shop"})
    void theHostAloneDecidesWhetherItsPagesCanBeFramedAndCanAlwaysFrameTheConsole(String frames, String title) {
        try (BootHost host = start(frames)) {
            assertThat(chromium.open(host.mount()).evaluate(FRAME, "/front")).isEqualTo(title);
            assertThat((String) chromium.open(host.origin() + "/front").evaluate(FRAME, host.mount()))
                    .isNotEqualTo("blocked");
        }
    }
}
