package dev.runboard.benchmarks.allure;

import com.microsoft.playwright.PlaywrightException;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.browser.Visit;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Allure's static report in the browser. Each figure is that of whichever version is better at it. */
public final class AllurePages {
    public record Waits(Figure cold, Figure search) {}

    /** A version that is this many times slower on its first visit is not visited again. */
    private static final double FAR_BEHIND = 2;

    private final Map<String, Waits> measured = new HashMap<>();

    /** They are measured once for a suite, however many rows stand against them. */
    public Waits waits(Chromium chromium, SeededResults results) throws IOException {
        Waits waits = measured.get(results.suite());
        if (waits == null) {
            waits = measure(chromium, results, results.size() <= 3_000 ? 5 : results.size() <= 30_000 ? 3 : 1);
            measured.put(results.suite(), waits);
        }
        return waits;
    }

    private static Waits measure(Chromium chromium, SeededResults results, int rounds) throws IOException {
        Map<Allure, Visit> first = new EnumMap<>(Allure.class);
        List<String> absent = new ArrayList<>();
        for (Allure allure : Allure.values()) {
            try {
                first.put(allure, visit(chromium, allure, results));
            } catch (IOException | PlaywrightException e) {
                System.err.println(allure.label() + " gave no page of " + results.size() + " tests: " + e.getMessage());
                absent.add("; " + allure.label() + " gave no page");
            }
        }
        Evidence.expect("a page from some version of Allure", false, first.isEmpty());
        List<Figure> colds = new ArrayList<>();
        List<Figure> searches = new ArrayList<>();
        for (Map.Entry<Allure, Visit> version : first.entrySet()) {
            Visit visit = version.getValue();
            if (first.values().stream()
                    .anyMatch(other ->
                            other.cold() * FAR_BEHIND < visit.cold() && other.search() * FAR_BEHIND < visit.search())) {
                continue;
            }
            Samples cold = new Samples();
            Samples search = new Samples();
            for (int round = 0; round < rounds; round++) {
                Visit next = round == 0 ? visit : visit(chromium, version.getKey(), results);
                cold.add(next.cold());
                search.add(next.search());
            }
            String note = version.getKey().label() + String.join("", absent);
            colds.add(Figure.millis(cold.median()).noting(note));
            searches.add(Figure.millis(search.median()).noting(note));
        }
        return new Waits(Figure.least(colds), Figure.least(searches));
    }

    /** The script and style, gzipped, that a first visit to a small report loads. */
    public Figure weight(Chromium chromium) throws IOException {
        SeededResults results = new SeededResults(3_000, 2);
        List<Figure> weights = new ArrayList<>();
        for (Allure allure : Allure.values()) {
            try (StaticSite site = new StaticSite(AllureReports.of(allure, results))) {
                visit(chromium, allure, site, results);
                weights.add(Figure.bytes(site.gzippedScriptAndStyle()).noting(allure.label()));
            }
        }
        return Figure.least(weights);
    }

    private static Visit visit(Chromium chromium, Allure allure, SeededResults results) throws IOException {
        try (StaticSite site = new StaticSite(AllureReports.of(allure, results))) {
            return visit(chromium, allure, site, results);
        }
    }

    private static Visit visit(Chromium chromium, Allure allure, StaticSite site, SeededResults results)
            throws IOException {
        return allure == Allure.TWO
                ? Visit.of(chromium, site.url("index.html#suites"), "allure2", results)
                : Visit.of(chromium, site.url("index.html"), "allure3", results);
    }
}
