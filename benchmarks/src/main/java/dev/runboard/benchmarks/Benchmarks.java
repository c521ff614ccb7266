package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.allure.AllureWatch;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs the benchmarks that its arguments name, or all. The table goes to standard output, progress to standard error. */
public final class Benchmarks {
    private interface InBrowser {
        List<Row> measure(Host host, Chromium chromium) throws IOException;
    }

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        AllureWatch allure = new AllureWatch();
        Map<String, Callable<List<Row>>> all = new LinkedHashMap<>();
        all.put("reduce", Reduce::measure);
        all.put("ingest", Ingest::measure);
        all.put("replicas", Replicas::measure);
        all.put("listener", ListenerOverhead::measure);
        all.put(
                "result",
                () -> inBrowser(Host.board(), (board, chromium) -> ResultToScreen.measure(board, chromium, allure)));
        all.put("pages", () -> inBrowser(Host.board(), LargePages::measure));
        all.put("report", Reports::measure);
        all.put("exports", Exports::measure);
        all.put("compare", Compare::measure);
        all.put("screen", () -> inBrowser((bank, chromium) -> StepToScreen.measure(bank, chromium, allure)));
        all.put("commands", Commands::measure);
        all.put("history", History::measure);
        all.put("trends", Trends::measure);
        all.put("runner", Runners::measure);
        all.put("startup", StartUp::measure);
        all.put("adapters", Adapters::measure);
        all.put("weight", () -> inBrowser(PageWeight::measure));
        all.put("scenario", () -> inBrowser(LongScenarios::measure));
        all.put("collection", () -> inBrowser(Host.bankWithMeasuredCollections(), LargeCollections::measure));
        all.put("scrub", () -> inBrowser(Scrubbing::measure));
        all.put("trace", () -> inBrowser(LongLoops::measure));
        all.put("eventmodel", () -> inBrowser(Host.board(), EventModels::measure));

        List<String> chosen = arguments.length == 0 ? List.copyOf(all.keySet()) : List.of(arguments);
        if (!all.keySet().containsAll(chosen)) {
            System.err.println("Not all of " + chosen + " are benchmarks. Choose from " + all.keySet() + ".");
            System.exit(2);
        }
        System.out.println(Row.HEAD);
        for (String name : chosen) {
            System.err.print("Measuring " + name + "... ");
            long began = System.nanoTime();
            List<Row> rows = requireNonNull(all.get(name)).call();
            System.err.println(Math.round(Samples.millisSince(began) / 1000) + " s");
            rows.forEach(row -> System.out.println(row.markdown()));
        }
    }

    private static List<Row> inBrowser(InBrowser benchmark) throws IOException {
        return inBrowser(Host.bankWithMeasuredScenarios(), benchmark);
    }

    private static List<Row> inBrowser(Host host, InBrowser benchmark) throws IOException {
        try (host;
                Chromium chromium = new Chromium()) {
            return benchmark.measure(host, chromium);
        }
    }
}
