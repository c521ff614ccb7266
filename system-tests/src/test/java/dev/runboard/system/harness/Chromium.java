package dev.runboard.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test a fresh browser profile, and fails it on an uncaught error or a breach of the page's CSP. */
public final class Chromium implements BeforeEachCallback, AfterEachCallback {
    private static final double PATIENCE_MILLIS = 30_000;

    private record Launched(Playwright playwright, Browser browser) implements AutoCloseable {
        @Override
        public void close() {
            playwright.close();
        }
    }

    private final List<String> errors = new ArrayList<>();
    private BrowserContext profile;

    @Override
    public void beforeEach(ExtensionContext test) {
        Launched launched = test.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Launched.class, key -> launch(), Launched.class);
        profile = launched.browser()
                .newContext(new Browser.NewContextOptions()
                        .setViewportSize(1440, 900)
                        .setPermissions(List.of("clipboard-read", "clipboard-write")));
        profile.setDefaultTimeout(PATIENCE_MILLIS);
        profile.onWebError(error -> errors.add(error.error()));
        profile.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
    }

    private static Launched launch() {
        String executable = System.getenv("CHROMIUM");
        assertThat(executable)
                .as("Set CHROMIUM to the browser's path, or run scripts/test, which finds or installs it")
                .isNotBlank();
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        List<String> offline = List.of(
                "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic");
        return new Launched(
                playwright,
                playwright
                        .chromium()
                        .launch(new BrowserType.LaunchOptions()
                                .setExecutablePath(Path.of(executable))
                                .setArgs(offline)));
    }

    public BrowserContext profile() {
        return profile;
    }

    public Page open(String address) {
        Page page = profile.newPage();
        page.navigate(address);
        return page;
    }

    /** The first element with this role whose name holds the text. */
    public static Locator the(Page page, AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name)).first();
    }

    public static void press(Page page, String button) {
        the(page, AriaRole.BUTTON, button).click();
    }

    /** Clicks the step's name, since the middle of its row may be a chip. */
    public static void selectStep(Page page, String name) {
        the(page, AriaRole.ROW, name).getByText(name).first().click();
    }

    /** Waits for a run's page, and returns the run's id. */
    public static String runShownIn(Page page) {
        page.waitForURL(Pattern.compile("/runs/[^/]+"));
        return page.url().replaceFirst(".*/runs/([^/?]+).*", "$1");
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (profile != null) {
            profile.close();
        }
        assertThat(errors).isEmpty();
    }
}
