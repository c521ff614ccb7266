package dev.runboard.benchmarks;

import dev.runboard.benchmarks.logs.LogWork;
import dev.runboard.benchmarks.logs.Parsing;
import dev.runboard.benchmarks.logs.Shape;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Reducing a log, against parsing it. */
final class Reduce {
    private static final double GOAL = 1;

    private Reduce() {}

    static List<Row> measure() throws RunnerException {
        List<Row> rows = new ArrayList<>();
        Map<Shape, Double> times = new EnumMap<>(Shape.class);
        for (Shape shape : Shape.values()) {
            String work = "Reduce a log of " + shape.label();
            double millis = millis("reduce", shape);
            times.put(shape, millis);
            rows.add(Row.against(
                    work,
                    Figure.millis(millis),
                    Parsing.floor(millis("parseTrees", shape), millis("parseTyped", shape)),
                    GOAL));
            shape.tenth().map(times::get).ifPresent(tenth -> rows.add(Row.tenfold(work, millis, tenth)));
        }
        return rows;
    }

    private static double millis(String method, Shape shape) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(LogWork.class.getName() + "." + method)
                .param("shape", shape.name())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        RunResult result = new Runner(options).runSingle();
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }
}
