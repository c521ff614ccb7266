package dev.runboard.benchmarks.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Repeated timings of one piece of work, in milliseconds. */
public final class Samples {
    private final List<Double> sorted = new ArrayList<>();

    public void add(double millis) {
        sorted.add(millis);
        Collections.sort(sorted);
    }

    public static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }

    public double median() {
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** By nearest rank. */
    public double percentile(int percent) {
        return sorted.get(Math.max(0, (percent * sorted.size() + 99) / 100 - 1));
    }

    /** The median, with the least and the most. */
    public Figure withSpread() {
        return Figure.millis(median()).noting(Figure.number(percentile(0)) + " to " + Figure.number(percentile(100)));
    }
}
