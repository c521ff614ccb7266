package dev.runboard.benchmarks.allure;

import dev.runboard.benchmarks.process.Cache;
import dev.runboard.benchmarks.process.Cost;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Allure's reports. A large one takes long to make, so the {@link Cache} keeps the latest of each suite. */
public final class AllureReports {
    private AllureReports() {}

    /** What making the report of this XML costs. Each figure is that of whichever version is better at it. */
    public static Cost cost(SeededResults results, Path xml, int rounds) throws IOException {
        List<Figure> times = new ArrayList<>();
        List<Figure> peaks = new ArrayList<>();
        for (Allure allure : Allure.values()) {
            List<Program.Ran> runs = new ArrayList<>();
            try {
                while (runs.size() < rounds) {
                    runs.add(make(allure, results, xml));
                }
            } catch (IOException e) {
                System.err.println(allure.label() + " made no report: " + e.getMessage());
                continue;
            }
            Cost cost = Cost.of(runs);
            times.add(cost.time().noting(allure.label()));
            peaks.add(cost.memory().noting(allure.label()));
        }
        Evidence.expect("a report from some version of Allure", false, times.isEmpty());
        return new Cost(Figure.least(times), Figure.least(peaks));
    }

    static Path of(Allure allure, SeededResults results) throws IOException {
        Path report = place(allure, results);
        if (!Files.exists(report)) {
            try (Scratch work = Scratch.create()) {
                make(allure, results, results.writeXml(work.resolve("xml")));
            }
        }
        return report;
    }

    private static Program.Ran make(Allure allure, SeededResults results, Path xml) throws IOException {
        Path report = place(allure, results);
        try (Scratch work = new Scratch(Files.createTempDirectory(Cache.folder("reports"), "making"))) {
            Program.Ran ran = allure.generate(xml, work.resolve("report"));
            if (!Files.exists(report)) {
                Path shelf = shelf(allure, results);
                new Scratch(shelf).close();
                Files.createDirectories(shelf);
                Files.move(work.resolve("report"), report);
            }
            return ran;
        }
    }

    private static Path place(Allure allure, SeededResults results) throws IOException {
        return shelf(allure, results).resolve(results.fingerprint());
    }

    private static Path shelf(Allure allure, SeededResults results) throws IOException {
        return Cache.folder("reports").resolve(allure.label().replace(' ', '-') + "-" + results.suite());
    }
}
