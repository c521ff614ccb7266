package dev.runboard.benchmarks.table;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** A measured figure, with what it stands against. */
public record Row(
        String work,
        Figure measured,
        @Nullable Figure floor,
        @Nullable Double goal) {
    /** Ten times the input may take this many times as long. */
    private static final double TENFOLD_GOAL = 12;

    /** A figure that should be at most {@code goal} times its floor. */
    public static Row against(String work, Figure measured, Figure floor, double goal) {
        return new Row(work, measured, floor, goal);
    }

    /** A time against that of the same work on a tenth of the input. */
    public static Row tenfold(String work, double millis, double tenthMillis) {
        return tenfold(work, Figure.millis(millis), Figure.millis(tenthMillis));
    }

    public static Row tenfold(String work, Figure measured, Figure tenth) {
        return against(work, measured, tenth.noting("a tenth of the input"), TENFOLD_GOAL);
    }

    /** A figure with no goal, and another to compare it with. */
    public static Row beside(String work, Figure measured, Figure floor) {
        return new Row(work, measured, floor, null);
    }

    /** A figure with no goal. */
    public static Row alone(String work, Figure measured) {
        return new Row(work, measured, null, null);
    }

    public boolean missesGoal() {
        return floor != null && goal != null && measured.value() / floor.value() > goal;
    }

    String ratioText() {
        return floor == null ? "" : digits(measured.value() / floor.value());
    }

    String goalText() {
        return goal == null ? "" : "at most " + digits(goal);
    }

    private static String digits(double ratio) {
        return BigDecimal.valueOf(ratio)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
