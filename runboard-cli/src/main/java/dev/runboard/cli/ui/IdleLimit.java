package dev.runboard.cli.ui;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * How long the board may go unused.
 *
 * @param time zero for ever
 * @param text as it was typed
 */
record IdleLimit(Duration time, String text) {
    static final IdleLimit NONE = new IdleLimit(Duration.ZERO, "off");

    boolean isReachedBy(Duration idle) {
        return !time.isZero() && idle.compareTo(time) >= 0;
    }

    static final class Converter implements ITypeConverter<IdleLimit> {
        @Override
        public IdleLimit convert(String text) {
            if (text.equals("off") || text.equals("0")) {
                return NONE;
            }
            if (!text.matches("[0-9]{1,9}[smh]")) {
                throw new TypeConversionException(
                        "\"" + text + "\" is not a time. Give a number and a unit, as in 90s, 30m or 2h, or \"off\".");
            }
            return new IdleLimit(Duration.parse("PT" + text), text);
        }
    }
}
