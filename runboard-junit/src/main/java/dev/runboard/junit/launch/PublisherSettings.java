package dev.runboard.junit.launch;

import dev.runboard.host.Configuration;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.ToolSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The listener's {@code runboard.*} settings.
 *
 * @param results a folder that gets the log too, board or no board
 * @param eventModel the model of every binding that names none
 * @param partial overrides what the listener works out
 * @param patience how long the JVM's exit waits for an answer from a board
 * @param stall how long a test runs before it counts as stalled; zero for never
 * @param faults a sentence for each invalid setting
 */
public record PublisherSettings(
        boolean enabled,
        Path home,
        @Nullable String url,
        @Nullable String token,
        @Nullable String results,
        @Nullable String runId,
        @Nullable String suite,
        @Nullable String tag,
        @Nullable String environment,
        @Nullable String launchedBy,
        @Nullable String eventModel,
        @Nullable Boolean partial,
        int lingerSeconds,
        Duration patience,
        Duration stall,
        List<String> maskedKeys,
        List<String> maskedValues,
        List<String> faults) {

    public static PublisherSettings read(Configuration parameters) {
        ToolSettings in = ToolSettings.from(parameters);
        return new PublisherSettings(
                in.enabled(),
                in.home(),
                in.url(),
                in.token(),
                in.text("results"),
                in.runId(),
                in.text("suite"),
                in.tag(),
                in.text("environment"),
                in.text("launched-by"),
                in.text("event-model"),
                in.text("partial") == null ? null : in.flag("partial", false),
                in.number("linger-seconds", 10, 1, 3_600),
                Duration.ofSeconds(in.number("exit-seconds", 3, 0, 600)),
                Duration.ofSeconds(in.number("stall-seconds", 30, 0, 86_400)),
                in.list("mask.keys"),
                in.maskedValues(),
                in.faults().stream().map(InvalidSetting::describe).toList());
    }

    /** For a run that a board asked for. The project says how it is recorded, and nothing about whether or where. */
    public static PublisherSettings commanded(Configuration parameters, @Nullable String url, @Nullable String token) {
        return read(key -> switch (key) {
            case "runboard.enabled" -> "true";
            case "runboard.url" -> url == null ? "" : url;
            case "runboard.token" -> token == null ? "" : token;
            case "runboard.results", "runboard.run-id", "runboard.partial", "runboard.linger-seconds" -> "";
            // No build is waiting, and the board wants every event.
            case "runboard.exit-seconds" -> "30";
            default -> parameters.text(key);
        });
    }

    /** Leaves the secrets out. */
    @Override
    public String toString() {
        return "PublisherSettings[home=" + home + ", url=" + url + "]";
    }
}
