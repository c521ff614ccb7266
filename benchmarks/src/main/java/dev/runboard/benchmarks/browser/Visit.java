package dev.runboard.benchmarks.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitUntilState;
import dev.runboard.benchmarks.suites.SeededResults;
import java.io.IOException;
import java.util.List;

/** What a reader waits for on a page of results, in milliseconds: a failure on screen, then the answer to a search. */
public record Visit(double cold, double search) {
    /** Time for what the page does after it has loaded, so that the search is not charged with that. */
    private static final int REST_MILLIS = 1_000;

    /**
     * Opens a page, and once that is at rest types a test's number into its search field.
     *
     * @param reader the name of the probe's way to read this product's page
     */
    public static Visit of(Chromium chromium, String url, String reader, SeededResults results) throws IOException {
        List<SeededResults.Result> failures = results.failures();

        SeededResults.Result last = failures.get(failures.size() - 1);
        try (Page tab = open(chromium, url, reader, results)) {
            Object cold = tab.evaluate("window.cold");
            tab.evaluate("([reader, tests]) => results.whole(reader, tests)", List.of(reader, results.size()));
            tab.waitForTimeout(REST_MILLIS);
            tab.evaluate("([reader, name]) => results.expectSearch(reader, name)", List.of(reader, last.name()));
            tab.keyboard().insertText(last.number());
            Object search = tab.evaluate("results.searched");
            return new Visit(
                    ((Number) requireNonNull(cold)).doubleValue(), ((Number) requireNonNull(search)).doubleValue());
        }
    }

    /** Only the first wait, on Runboard's page. */
    public static double toFirstFailure(Chromium chromium, String url, SeededResults results) throws IOException {
        try (Page tab = open(chromium, url, "runboard", results)) {
            return ((Number) requireNonNull(tab.evaluate("window.cold"))).doubleValue();
        }
    }

    private static Page open(Chromium chromium, String url, String reader, SeededResults results) throws IOException {
        SeededResults.Result first = results.failures().get(0);
        Page tab = chromium.newTab(
                "window.cold = results.failure('%s', '%s', '%s');".formatted(reader, first.type(), first.name()));
        tab.navigate(url, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
        return tab;
    }
}
