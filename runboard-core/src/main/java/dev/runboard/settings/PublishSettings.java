package dev.runboard.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/**
 * The {@code runboard.publish.*} settings.
 *
 * @param folder where reports go unless the host has a sink of its own
 * @param timeout how long a sink may take over one report
 */
public record PublishSettings(Path folder, Readers readers, Duration timeout) {
    /** Who may read what is written to the folder. */
    public enum Readers {
        OWNER,
        GROUP,
        EVERYONE
    }

    static PublishSettings read(SettingReader in, Path dataFolder) {
        return new PublishSettings(
                in.folder("publish.folder", dataFolder.resolve("published").toString()),
                Readers.valueOf(in.choice("publish.readers", "owner", "owner", "group", "everyone")
                        .toUpperCase(Locale.ROOT)),
                Duration.ofSeconds(in.number("publish.timeout-seconds", 300, 1, 86_400)));
    }
}
