package dev.runboard.benchmarks.table;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A quantity, and how the table writes it. */
public record Figure(double value, String text) {
    public static Figure millis(double millis) {
        return new Figure(millis, number(millis) + " ms");
    }

    public static Figure bytes(long bytes) {
        return new Figure(bytes / 1000.0, number(bytes / 1000.0) + " kB");
    }

    public static Figure megabytes(long bytes) {
        return new Figure(bytes / 1e6, number(bytes / 1e6) + " MB");
    }

    public static Figure perSecond(double rate) {
        return new Figure(rate, number(rate) + " a second");
    }

    public static Figure least(List<Figure> figures) {
        return Collections.min(figures, Comparator.comparingDouble(Figure::value));
    }

    public Figure noting(String note) {
        return new Figure(value, text + " (" + note + ")");
    }

    public static String count(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String number(double value) {
        return String.format(
                Locale.ROOT, Math.abs(value) < 1 ? "%.2f" : Math.abs(value) < 100 ? "%.1f" : "%,.0f", value);
    }
}
