package dev.runboard.system.streams;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.BufferingProxy;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.Embedded;
import dev.runboard.system.harness.HeldScenario;
import dev.runboard.wire.Ping;
import jakarta.servlet.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.core.Ordered;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/** A run shows as it happens, whatever stands between the page and the console. */
class ObstaclesIT {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final HeldScenario held = new HeldScenario();

    @TempDir
    Path home;

    private void watchARun(Page page, String connection) {
        press(page, "Run Waits for 3");
        assertThat(the(page, STATUS, "Run status")).hasText("running");
        held.value.set(2717);
        assertThat(the(page, ROW, "the counter gets there")).containsText("2717");
        assertThat(the(page, STATUS, "Connection")).hasText(connection);
        held.release();
        assertThat(the(page, STATUS, "Run status")).hasText("passed");
    }

    @Test
    void behindAPrefixStrippingBufferingProxyItSignsInPollsAndReloads() throws IOException {
        try (BootHost host = new BootHost(home, List.of(held.scenario), "server.servlet.context-path=/shop");
                BufferingProxy proxy = new BufferingProxy(host.origin())) {
            Page page = chromium.open(proxy.outside(host.mount()));
            page.getByLabel("Token").fill(Files.readString(home.resolve("shop/token")));
            press(page, "Sign in");
            assertThat(the(page, HEADING, "Board")).isVisible();
            assertThat(chromium.profile().cookies()).extracting("path").containsExactly("/edge/shop/test-runs");

            page.navigate(proxy.outside(host.mount()) + "/scenarios");
            watchARun(page, "polling");

            selectStep(page, "the counter gets there");
            page.reload();
            assertThat(the(page, STATUS, "Run status")).hasText("passed");
            assertThat(page.url()).startsWith(proxy.outside(host.mount()) + "/runs/");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void behindAFilterWithoutAsyncSupportItPolls(String container) throws Exception {
        try (Embedded host = Embedded.withLocalAccess(container, home, held.scenario, (classes, context) -> {
            var old =
                    context.addFilter("old", (Filter) (request, response, chain) -> chain.doFilter(request, response));
            old.setAsyncSupported(false);
            old.addMappingForUrlPatterns(null, false, "/*");
        })) {
            assertThat(new ApiClient(host.mount()).get("/api/stream").body()).contains("no async support");
            watchARun(chromium.open(host.mount() + "/scenarios"), "polling");
        }
    }

    @Test
    void behindAFilterThatCachesResponsesItStillStreams() {
        FilterRegistrationBean<Filter> caching = new FilterRegistrationBean<>(new ShallowEtagHeaderFilter());
        caching.setOrder(Ordered.HIGHEST_PRECEDENCE);

        try (BootHost host = new BootHost(home, List.of(held.scenario, caching), "runboard.access=local")) {
            assertThat(new ApiClient(host.mount()).get("/api/ping", Ping.class).product())
                    .isEqualTo("runboard");
            watchARun(chromium.open(host.mount() + "/scenarios"), "live");
        }
    }

    @Test
    void eightHiddenTabsLeaveTheNinthItsConnectionsAndCatchUpWhenShown() throws Exception {
        try (Embedded host = Embedded.withLocalAccess("tomcat", home, held.scenario, (classes, context) -> {})) {
            List<Page> hidden = new ArrayList<>();
            while (hidden.size() < 8) {
                Page tab = chromium.open(host.mount());
                assertThat(the(tab, STATUS, "Connection")).hasText("live");
                setHidden(tab, true);
                hidden.add(tab);
            }

            watchARun(chromium.open(host.mount() + "/scenarios"), "live");

            setHidden(hidden.get(0), false);
            assertThat(hidden.get(0).getByText("1 passed").first()).isVisible();
        }
    }

    /** A headless browser shows every tab. */
    private static void setHidden(Page tab, boolean hidden) {
        tab.evaluate(
                "value => { Object.defineProperty(document, 'hidden', {value, configurable: true}); document.dispatchEvent(new Event('visibilitychange')); }",
                hidden);
    }
}
