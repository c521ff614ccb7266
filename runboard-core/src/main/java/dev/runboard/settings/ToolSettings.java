package dev.runboard.settings;

import dev.runboard.host.Configuration;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a program that talks to a board, such as the JUnit listener or a command. Keys are given without
 * {@code runboard.}, and a blank value counts as not set. An invalid value gives the default and is noted in {@link
 * #faults()}, so nothing here throws. It needs only the JDK, and is for one thread.
 */
public final class ToolSettings {
    private final SettingReader in;

    private ToolSettings(Configuration own) {
        in = new SettingReader(own);
    }

    /** Reads the tool's own configuration, then system properties, then the environment. */
    public static ToolSettings from(Configuration own) {
        return new ToolSettings(own);
    }

    public boolean enabled() {
        return flag("enabled", true);
    }

    public Path home() {
        return in.home();
    }

    /** A board's mount address, with no trailing slash. */
    public @Nullable String url() {
        String url = in.text("url");
        if (url == null) {
            return null;
        }
        if (isMount(url)) {
            return url.replaceFirst("/+$", "");
        }
        // An address with a user or a query may hold a secret.
        in.reject(
                "url",
                url.contains("@") || url.contains("?") ? null : url,
                "Use the board's address with no user and no query, such as http://localhost:8080/test-runs.");
        return null;
    }

    public @Nullable String token() {
        return in.token();
    }

    public @Nullable String tag() {
        return in.text("tag");
    }

    public @Nullable String runId() {
        return in.text("run-id");
    }

    public @Nullable String text(String key) {
        return in.text(key);
    }

    public List<String> list(String key) {
        return in.list(key);
    }

    public List<String> maskedValues() {
        return in.maskedValues();
    }

    public boolean flag(String key, boolean fallback) {
        return in.flag(key, fallback);
    }

    public int number(String key, int fallback, int least, int most) {
        return in.number(key, fallback, least, most);
    }

    /** What was wrong with the settings that have been asked for so far. */
    public List<InvalidSetting> faults() {
        return in.faults();
    }

    private static boolean isMount(String url) {
        try {
            return url.matches("(?i)https?://[^/@?#]+(/[^?#]*)?")
                    && URI.create(url).getPort() <= 65_535;
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }
}
