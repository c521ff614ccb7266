package dev.runboard.benchmarks.process;

import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Samples;
import java.util.List;

/** The median time of some processes, and the most memory that any of them held. */
public record Cost(Figure time, Figure memory) {
    public static Cost of(List<Program.Ran> rounds) {
        Samples millis = new Samples();
        rounds.forEach(ran -> millis.add(ran.millis()));
        long peak = rounds.stream().mapToLong(Program.Ran::peakBytes).max().orElseThrow();
        return new Cost(Figure.millis(millis.median()), Figure.megabytes(peak));
    }
}
