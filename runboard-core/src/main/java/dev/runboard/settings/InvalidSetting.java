package dev.runboard.settings;

import org.jspecify.annotations.Nullable;

/**
 * A setting that keeps the console closed.
 *
 * @param value absent where it is secret or unknown
 */
public record InvalidSetting(String key, @Nullable String value, String remedy) {

    /** For the log. */
    public String describe() {
        return key + (value == null ? "" : "=" + value) + " is invalid. " + remedy;
    }
}
