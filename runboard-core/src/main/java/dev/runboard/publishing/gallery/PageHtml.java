package dev.runboard.publishing.gallery;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Person;
import dev.runboard.model.Counts;
import dev.runboard.model.Review;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A gallery page as HTML. It has no script and no inline style, so the strictest policy can show it. */
final class PageHtml {
    /** How every page begins, and no file of anybody else. */
    static final String MARK = "<!doctype html>\n<!-- Runboard writes this gallery, and overwrites changes. ";

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

    private PageHtml() {}

    static String opening(Page page) {
        return MARK + page.fingerprint() + " -->\n";
    }

    /** @param entries null for a file that turns out to be no report */
    static String of(Page page, Function<String, @Nullable Entry> entries) {
        StringBuilder rows = new StringBuilder();
        for (int i = page.reports().size() - 1; i >= 0; i--) {
            Entry entry = entries.apply(page.reports().get(i));
            rows.append(entry == null ? "" : row(page.reports().get(i), entry));
        }
        String newest = page.isHome() ? "" : " <a href=\"" + page.home() + "\">Newest reports</a>";
        return opening(page)
                + """
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self' file:; img-src data:; base-uri 'none'; form-action 'none'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta name="color-scheme" content="light dark">
                <title>Published test reports · Runboard</title>
                <link rel="icon" href="data:,">
                <link rel="stylesheet" href="%s">
                </head>
                <body>
                <header><strong>Runboard</strong> <span class="chip">gallery</span></header>
                <main>
                <h1>Published test reports</h1>
                <p class="muted">%sNewest first; times are UTC.%s</p>
                %s%s</main>
                </body>
                </html>
                """.formatted(
                                Names.STYLES,
                                page.isHome() ? "" : page.span() + ". ",
                                newest,
                                table(rows),
                                links(page.older()));
    }

    private static String table(StringBuilder rows) {
        return rows.isEmpty() ? """
                <p class="empty">No report is here yet. Press Publish on a run that has passed or been reviewed, or run <code>runboard publish --all</code>. An application with a sink of its own sends its reports there instead.</p>
                """ : """
                <table>
                <thead><tr><th>Status</th><th>Suite</th><th>Tests</th><th>Time</th><th>Version</th><th>Branch</th><th>Review</th></tr></thead>
                <tbody>
                %s</tbody>
                </table>
                """.formatted(rows);
    }

    private static String row(String file, Entry entry) {
        String status = entry.status().name().toLowerCase(Locale.ROOT);
        String version = requireNonNullElse(entry.version(), "");
        return "<tr>"
                + cell("status " + status, status)
                + cell(
                        "suite",
                        "<a href=\"" + file + "\">" + escape(entry.suite().isBlank() ? "run" : entry.suite()) + "</a>")
                + cell("tests", counts(entry.counts()))
                + cell("time", TIME.format(Instant.ofEpochMilli(entry.at())))
                + cell("version", escape(version.matches("[0-9a-f]{40,}") ? version.substring(0, 7) : version))
                + cell("branch", escape(requireNonNullElse(entry.branch(), "")))
                + cell("review", entry.review() == null ? "" : review(entry.review()))
                + "</tr>\n";
    }

    private static String cell(String kind, String html) {
        return "<td class=\"" + kind + "\">" + html + "</td>";
    }

    private static String counts(Counts counts) {
        String text = Stream.of(
                        Map.entry("failed", counts.failed()),
                        Map.entry("passed", counts.passed()),
                        Map.entry("passed on retry", counts.passedOnRetry()),
                        Map.entry("skipped", counts.skipped()),
                        Map.entry("with no result", counts.noResult()))
                .filter(count -> count.getValue() > 0)
                .map(count -> String.format(Locale.ROOT, "%,d %s", count.getValue(), count.getKey()))
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? "no tests" : text;
    }

    private static String review(Review review) {
        String verdict = review.verdict().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        String by = review.by() == null ? "" : new Person(review.by(), review.selfGiven()).label();
        return "<span class=\"chip\">" + verdict + "</span> <bdi class=\"muted\">" + escape(by) + "</bdi> <bdi>"
                + escape(review.note()) + "</bdi>";
    }

    private static String links(List<Page> older) {
        StringBuilder items = new StringBuilder();
        for (int i = older.size() - 1; i >= 0; i--) {
            items.append("<li><a href=\"" + older.get(i).name() + "\">"
                    + older.get(i).span() + "</a></li>\n");
        }
        return older.isEmpty()
                ? ""
                : "<nav aria-labelledby=\"older\">\n<h2 id=\"older\">Older reports</h2>\n<ul>\n" + items
                        + "</ul>\n</nav>\n";
    }

    private static String escape(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\t\\n]]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
