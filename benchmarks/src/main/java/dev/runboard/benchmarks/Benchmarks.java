package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.allure.AllurePages;
import dev.runboard.benchmarks.allure.AllureWatch;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.shapes.Shapes;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/** Runs the benchmarks that its arguments name, or all. The table goes to standard output, progress to standard error. */
public final class Benchmarks {
    private interface InBrowser {
        List<Row> measure(Host host, Chromium chromium) throws IOException;
    }

    /** Names the benchmarks that hold Runboard against Allure, or against a floor where it has no peer. */
    private static final String PEERS = "peers";

    private final Table table = new Table();
    private final AllureWatch allureWatch = new AllureWatch();
    private final AllurePages allurePages = new AllurePages();

    private Benchmarks() {}

    public static void main(String[] arguments) {
        System.exit(new Benchmarks().run(List.of(arguments)));
    }

    /** The reports that Allure makes for "report" serve "pages" and "weight" too. */
    private Map<String, Table.Part> peers() {
        Map<String, Table.Part> peers = new LinkedHashMap<>();
        peers.put("report", () -> Reports.measure(table, allurePages));
        peers.put("pages", () -> LargePages.measure(table, allurePages));
        peers.put("weight", inBank((bank, chromium) -> PageWeight.measure(bank, chromium, allurePages)));
        peers.put(
                "result",
                inBrowser(Host::board, (board, chromium) -> ResultToScreen.measure(board, chromium, allureWatch)));
        peers.put("listener", rowsOf(ListenerOverhead::measure));
        peers.put("reduce", rowsOf(Reduce::measure));
        peers.put("ingest", rowsOf(Ingest::measure));
        peers.put("startup", rowsOf(StartUp::measure));
        peers.put("history", () -> History.measure(table));
        peers.put("shapes", () -> Shapes.measure(table));
        return peers;
    }

    private Map<String, Table.Part> all() {
        Map<String, Table.Part> all = peers();
        all.put("screen", inBank((bank, chromium) -> StepToScreen.measure(bank, chromium, allureWatch)));
        all.put("features", () -> Features.measure(table));
        all.put("exports", rowsOf(Exports::measure));
        all.put("compare", () -> Compare.measure(table));
        all.put("commands", () -> Commands.measure(table));
        all.put("scenario", inBank(LongScenarios::measure));
        all.put("scrub", inBank(Scrubbing::measure));
        all.put("trace", inBank(LongLoops::measure));
        all.put("collection", inBrowser(Host::bankWithMeasuredCollections, LargeCollections::measure));
        all.put("eventmodel", inBrowser(Host::board, EventModels::measure));
        all.put("adapters", rowsOf(Adapters::measure));
        all.put("trends", () -> Trends.measure(table));
        all.put("runner", () -> Runners.measure(table));
        all.put("replicas", () -> Replicas.measure(table));
        return all;
    }

    /** Returns the exit code. */
    private int run(List<String> names) {
        Map<String, Table.Part> all = all();
        Set<String> chosen = new LinkedHashSet<>(names.isEmpty() ? all.keySet() : Set.of());
        names.forEach(name -> chosen.addAll(name.equals(PEERS) ? peers().keySet() : Set.of(name)));
        if (!all.keySet().containsAll(chosen)) {
            System.err.println(
                    "Not all of " + names + " are benchmarks. Choose " + PEERS + ", or from " + all.keySet() + ".");
            return 2;
        }
        System.out.println("The seed is " + Seed.VALUE + ".");
        for (String name : chosen) {
            long began = System.nanoTime();
            table.attempt(name, requireNonNull(all.get(name)));
            System.err.println("Measuring " + name + " took " + Math.round(Samples.millisSince(began) / 1000) + " s.");
        }
        return table.finish() ? 0 : 1;
    }

    private Table.Part rowsOf(Callable<List<Row>> benchmark) {
        return () -> table.addAll(benchmark.call());
    }

    private Table.Part inBank(InBrowser benchmark) {
        return inBrowser(Host::bankWithMeasuredScenarios, benchmark);
    }

    private Table.Part inBrowser(Callable<Host> start, InBrowser benchmark) {
        return () -> {
            try (Host host = start.call();
                    Chromium chromium = new Chromium()) {
                table.addAll(benchmark.measure(host, chromium));
            }
        };
    }
}
