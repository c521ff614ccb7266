package dev.runboard.benchmarks.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** The headless Chromium that the CHROMIUM variable names. */
public final class Chromium implements AutoCloseable {
    private static final List<String> OFFLINE = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-first-run",
            "--disable-quic",
            // Allure's page would report its use.
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

    private final Playwright playwright;
    private final Browser browser;

    public Chromium() {
        String executable = requireNonNull(System.getenv("CHROMIUM"), "CHROMIUM is not set. Start with scripts/bench.");
        playwright = Playwright.create();
        browser = playwright
                .chromium()
                .launch(new LaunchOptions()
                        .setExecutablePath(Path.of(executable))
                        .setArgs(OFFLINE));
    }

    /** A tab with an empty cache, whose pages have the {@code probe}, {@code results} and {@code canvas} of the scripts so named. */
    public Page newTab() throws IOException {
        return newTab("");
    }

    /** Its pages also run this script, after the probe and ahead of their own. */
    public Page newTab(String atOnce) throws IOException {
        Page tab = browser.newPage(new Browser.NewPageOptions().setViewportSize(1440, 900));
        tab.addInitScript(
                script("probe.js") + script("results.js") + script("canvas.js") + script("trace.js") + atOnce);
        return tab;
    }

    private static String script(String name) throws IOException {
        try (InputStream script = requireNonNull(Chromium.class.getResourceAsStream(name))) {
            return new String(script.readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() {
        playwright.close();
    }
}
