package dev.runboard.settings;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.host.Configuration;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads typed settings. An invalid one is noted and its default returned, so that all faults are told at once. */
final class SettingReader {
    static final Pattern TOKEN = Pattern.compile("[!-~]+");

    private final List<Configuration> layers;
    private final Set<InvalidSetting> faults = new LinkedHashSet<>();

    SettingReader(Configuration host) {
        layers = List.of(
                host,
                System::getProperty,
                key -> System.getenv(
                        key.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_')));
    }

    Configuration host() {
        return layers.get(0);
    }

    List<InvalidSetting> faults() {
        return List.copyOf(faults);
    }

    void reject(String key, @Nullable String shownValue, String remedy) {
        faults.add(new InvalidSetting("runboard." + key, shownValue, remedy));
    }

    /** The host's configuration, then a system property, then the environment. */
    private <T> Optional<T> first(String key, BiFunction<Configuration, String, @Nullable T> read) {
        try {
            return layers.stream()
                    .flatMap(layer -> Stream.<T>ofNullable(read.apply(layer, "runboard." + key)))
                    .findFirst();
        } catch (RuntimeException e) {
            // The host's message quotes the whole value.
            boolean secret = key.startsWith("token") || key.startsWith("jdbc.") || key.equals("mask.values");
            String cause = secret
                    ? "check its placeholders."
                    : requireNonNullElse(e.getCause(), e).getMessage();
            reject(key, null, "The application's configuration cannot resolve it: " + cause);
            return Optional.empty();
        }
    }

    /** Blank counts as not set. */
    @Nullable
    String text(String key) {
        return first(key, Configuration::text)
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .orElse(null);
    }

    String text(String key, String fallback) {
        return requireNonNullElse(text(key), fallback);
    }

    List<String> list(String key) {
        return first(key, Configuration::list).orElse(List.of()).stream()
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** A password may hold a comma, so the whole text is masked as well as its parts. */
    List<String> maskedValues() {
        return Stream.concat(Stream.ofNullable(text("mask.values")), list("mask.values").stream())
                .toList();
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

    boolean flag(String key, boolean fallback) {
        return choice(key, Boolean.toString(fallback), "true", "false").equals("true");
    }

    Path home() {
        return folder("home", "~/.runboard");
    }

    Path folder(String key, String fallback) {
        String path = text(key, fallback);
        try {
            boolean underUserHome = path.equals("~") || path.startsWith("~/") || path.startsWith("~\\");
            return Path.of(underUserHome ? System.getProperty("user.home") + path.substring(1) : path)
                    .toAbsolutePath();
        } catch (InvalidPathException e) {
            reject(key, path, "Use the path of a folder (" + e.getReason() + ").");
            return Path.of(".runboard");
        }
    }

    @Nullable
    String token() {
        String token = text("token");
        if (token == null || TOKEN.matcher(token).matches()) {
            return token;
        }
        reject("token", null, "It travels in a header, so use printable ASCII with no spaces.");
        return null;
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
