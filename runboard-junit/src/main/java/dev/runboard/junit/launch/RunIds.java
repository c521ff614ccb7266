package dev.runboard.junit.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.store.RunId;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Makes ids that a board accepts. It leaves the security providers alone, which a test may be about to set up. */
public final class RunIds {
    private static final int READABLE = 47;

    private RunIds() {}

    /** An id that no other process makes. */
    public static String unique(String prefix) {
        return of(
                prefix,
                ProcessHandle.current().pid() + "/" + System.currentTimeMillis() + "/"
                        + ThreadLocalRandom.current().nextLong());
    }

    /** The text itself if it is an id; otherwise what can be kept of it, and a hash of the whole. */
    static String fromText(String text) {
        if (RunId.isValid(text)) {
            return text;
        }
        String plain = text.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^-|-$", "");
        return of(plain.isEmpty() ? "run" : plain.substring(0, Math.min(plain.length(), READABLE)), text);
    }

    static String of(String prefix, String key) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(key.getBytes(UTF_8));
        low.update(key.getBytes(UTF_8));
        return prefix + "-" + HexFormat.of().toHexDigits(high.getValue() << 32 | low.getValue());
    }
}
