package dev.runboard.cli.terminal;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * How long something may take.
 *
 * @param time zero for ever
 * @param text as it was typed
 */
public record TimeLimit(Duration time, String text) {
    public static final TimeLimit NONE = new TimeLimit(Duration.ZERO, "off");

    public boolean isReachedBy(Duration passed) {
        return !time.isZero() && passed.compareTo(time) >= 0;
    }

    /** Begins to count now, and tells from then on whether the time is up. */
    public BooleanSupplier start() {
        long began = System.nanoTime();
        return () -> isReachedBy(Duration.ofNanos(System.nanoTime() - began));
    }

    /** Reads an option's value. */
    public static final class Converter implements ITypeConverter<TimeLimit> {
        @Override
        public TimeLimit convert(String text) {
            if (text.equals("off") || text.equals("0")) {
                return NONE;
            }
            if (!text.matches("[0-9]{1,9}[smh]")) {
                throw new TypeConversionException(
                        "\"" + text + "\" is not a time. Give a number and a unit, as in 90s, 30m or 2h, or \"off\".");
            }
            return new TimeLimit(Duration.parse("PT" + text), text);
        }
    }
}
