package dev.runboard.benchmarks.logs;

import dev.runboard.benchmarks.table.Figure;
import java.util.Optional;

/** The logs that are measured: two shapes, each at a usual size and at ten times that. */
public enum Shape {
    TESTS(3_000, 0),
    TESTS_TENFOLD(30_000, 0),
    STEPS(1, 5_000),
    STEPS_TENFOLD(1, 50_000);

    final int tests;
    final int steps;

    Shape(int tests, int steps) {
        this.tests = tests;
        this.steps = steps;
    }

    public String label() {
        return steps == 0 ? Figure.count(tests) + " tests" : Figure.count(steps) + " steps";
    }

    /** The same shape at a tenth of the size. */
    public Optional<Shape> tenth() {
        return switch (this) {
            case TESTS_TENFOLD -> Optional.of(TESTS);
            case STEPS_TENFOLD -> Optional.of(STEPS);
            case TESTS, STEPS -> Optional.empty();
        };
    }
}
