package dev.runboard.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.digest.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;

/** A short name for some content, fit for a file or an address. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Object described) {
        return of(described.toString().getBytes(UTF_8));
    }

    /** Empty for a file that is gone or cannot be read. */
    static String ofContent(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            MessageDigest digest = Sha256.newDigest();
            byte[] buffer = new byte[1 << 16];
            for (int count; (count = in.read(buffer)) >= 0; ) {
                digest.update(buffer, 0, count);
            }
            return of(digest.digest());
        } catch (IOException gone) {
            return "";
        }
    }

    private static String of(byte[] bytes) {
        return HexFormat.of().formatHex(Sha256.newDigest().digest(bytes), 0, 12);
    }
}
