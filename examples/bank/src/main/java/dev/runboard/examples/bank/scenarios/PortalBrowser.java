package dev.runboard.examples.bank.scenarios;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One attempt's Chromium. Playwright is not thread-safe, and steps, hooks and cleanups run on different threads, so all
 * of them hand their calls to a thread of this class. No cancel interrupts that one, and so closing always works.
 */
final class PortalBrowser {
    private static final double PATIENCE_MILLIS = 10_000;
    private static final List<String> OFFLINE = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-first-run",
            "--disable-quic");

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread own = new Thread(work, "bank-playwright");
        own.setDaemon(true);
        return own;
    });
    private @Nullable Playwright playwright;
    private @Nullable Page page;

    /** Playwright downloads nothing: it is told where Chromium and Node.js are. */
    void launch(Path chromium, Path node) throws InterruptedException {
        call(() -> {
            playwright = Playwright.create(new Playwright.CreateOptions()
                    .setEnv(Map.of(
                            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", node.toString())));
            page = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium)
                            .setArgs(OFFLINE))
                    .newPage(new Browser.NewPageOptions().setViewportSize(1100, 760));
            page.setDefaultTimeout(PATIENCE_MILLIS);
            return page;
        });
    }

    void drive(Consumer<Page> actions) throws InterruptedException {
        read(open -> {
            actions.accept(open);
            return true;
        });
    }

    <T> T read(Function<Page, T> question) throws InterruptedException {
        return call(() -> question.apply(requireNonNull(page, "Chromium did not start")));
    }

    byte[] screenshot() throws InterruptedException {
        return read(Page::screenshot);
    }

    /** Ends Chromium and Playwright's driver, after any call that is still under way. */
    void close() throws InterruptedException {
        try {
            call(() -> {
                if (playwright != null) {
                    playwright.close();
                }
                return true;
            });
        } finally {
            thread.shutdown();
        }
    }

    private <T> T call(Callable<T> work) throws InterruptedException {
        try {
            return thread.submit(work).get();
        } catch (ExecutionException e) {
            // Thrown anew, so that the stack has the scenario's line.
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw new IllegalStateException(cause.getMessage(), cause);
        }
    }
}
