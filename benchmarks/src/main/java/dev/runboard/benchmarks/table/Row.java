package dev.runboard.benchmarks.table;

import java.math.BigDecimal;
import java.math.MathContext;

/** A line of the Markdown table. */
public record Row(String markdown) {
    public static final String HEAD = "| Work | Measured | Floor | Ratio | Goal | Met |\n|---|--:|--:|--:|--:|---|";

    /** Ten times the input may take this many times as long. */
    private static final double TENFOLD_GOAL = 12;

    /** A figure that should be at most {@code goal} times its floor. */
    public static Row against(String work, Figure measured, Figure floor, double goal) {
        double ratio = measured.value() / floor.value();
        return of(
                work,
                measured.text(),
                floor.text(),
                digits(ratio),
                "at most " + digits(goal),
                ratio <= goal ? "yes" : "**no**");
    }

    /** A time against that of the same work on a tenth of the input. */
    public static Row tenfold(String work, double millis, double tenthMillis) {
        return against(
                work, Figure.millis(millis), Figure.millis(tenthMillis).noting("a tenth of the input"), TENFOLD_GOAL);
    }

    /** A figure with no goal, and another to compare it with. */
    public static Row beside(String work, Figure measured, Figure floor) {
        return of(work, measured.text(), floor.text(), digits(measured.value() / floor.value()), "", "");
    }

    /** A figure with no goal. */
    public static Row alone(String work, Figure measured) {
        return of(work, measured.text(), "", "", "", "");
    }

    private static Row of(String... cells) {
        return new Row("| " + String.join(" | ", cells) + " |");
    }

    private static String digits(double ratio) {
        return BigDecimal.valueOf(ratio)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
