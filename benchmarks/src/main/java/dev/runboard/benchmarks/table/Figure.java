package dev.runboard.benchmarks.table;

import java.util.Locale;

/** A quantity, and how the table writes it. */
public record Figure(double value, String text) {
    public static Figure millis(double millis) {
        return new Figure(millis, number(millis) + " ms");
    }

    public static Figure bytes(long bytes) {
        return new Figure(bytes / 1000.0, number(bytes / 1000.0) + " kB");
    }

    public Figure noting(String note) {
        return new Figure(value, text + " (" + note + ")");
    }

    public static String count(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String number(double value) {
        return String.format(Locale.ROOT, value < 1 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
    }
}
