package dev.runboard.settings;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads typed settings. An invalid one is noted and its default returned, so that all faults are told at once. */
final class SettingReader {
    private final Function<String, @Nullable String> host;
    private final List<InvalidSetting> faults = new ArrayList<>();

    SettingReader(Function<String, @Nullable String> host) {
        this.host = host;
    }

    List<InvalidSetting> faults() {
        return List.copyOf(faults);
    }

    void reject(String key, @Nullable String shownValue, String remedy) {
        faults.add(new InvalidSetting("runboard." + key, shownValue, remedy));
    }

    /** The host's configuration, then a system property, then the environment. Blank counts as not set. */
    @Nullable
    String text(String key) {
        String name = "runboard." + key;
        String value;
        try {
            value = host.apply(name);
        } catch (RuntimeException e) {
            reject(key, null, "The application's configuration cannot resolve it: " + e.getMessage());
            return null;
        }
        if (value == null) {
            value = System.getProperty(name);
        }
        if (value == null) {
            value = System.getenv(
                    name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_'));
        }
        return value == null || value.isBlank() ? null : value.strip();
    }

    String text(String key, String fallback) {
        return requireNonNullElse(text(key), fallback);
    }

    /** Either separated by commas, or indexed as YAML lists are: {@code key[0]}, {@code key[1]}. */
    List<String> list(String key) {
        String joined = text(key);
        if (joined != null) {
            return Arrays.stream(joined.split(","))
                    .map(String::strip)
                    .filter(item -> !item.isEmpty())
                    .toList();
        }
        List<String> items = new ArrayList<>();
        for (String item; (item = text(key + "[" + items.size() + "]")) != null; ) {
            items.add(item);
        }
        return List.copyOf(items);
    }

    int number(String key, int fallback, int least, int most) {
        String value = text(key);
        if (value == null) {
            return fallback;
        }
        if (value.matches("[0-9]{1,9}") && Integer.parseInt(value) >= least && Integer.parseInt(value) <= most) {
            return Integer.parseInt(value);
        }
        reject(key, value, "Use a whole number from " + least + " to " + most + ".");
        return fallback;
    }

    /** One of the choices, in lower case. */
    String choice(String key, String fallback, String... choices) {
        String value = text(key, fallback);
        if (List.of(choices).contains(value.toLowerCase(Locale.ROOT))) {
            return value.toLowerCase(Locale.ROOT);
        }
        reject(key, value, "Use " + String.join(" or ", choices) + ".");
        return fallback;
    }
}
