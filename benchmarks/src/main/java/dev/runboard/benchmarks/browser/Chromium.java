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
            "--disable-quic");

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

    /** A tab with an empty cache, whose pages have the {@code probe} of probe.js. */
    public Page newTab() throws IOException {
        Page tab = browser.newPage(new Browser.NewPageOptions().setViewportSize(1440, 900));
        try (InputStream probe = requireNonNull(Chromium.class.getResourceAsStream("probe.js"))) {
            tab.addInitScript(new String(probe.readAllBytes(), UTF_8));
        }
        return tab;
    }

    @Override
    public void close() {
        playwright.close();
    }
}
