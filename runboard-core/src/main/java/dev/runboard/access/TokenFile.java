package dev.runboard.access;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.store.OwnerOnly;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The application's generated tokens, each kept in an owner-only file so that it outlasts a restart. */
public final class TokenFile {
    private static final String PUBLISH_ONLY = "publish-token";

    private TokenFile() {}

    /** The token that was last announced to test runs, or else a new one. It writes nothing. */
    public static String readPublishOnly(Path folder) {
        try {
            String kept = read(folder.resolve(PUBLISH_ONLY));
            return kept.isEmpty() || isDamaged(kept) ? RandomText.ofBytes(32) : kept;
        } catch (IOException neverAnnounced) {
            return RandomText.ofBytes(32);
        }
    }

    public static void keepPublishOnly(Path folder, String token) throws IOException {
        write(folder, PUBLISH_ONLY, token);
    }

    /** Puts the token that replicas share where commands on this machine look for it, if it can. */
    static void keepCopy(Path folder, String token) {
        try {
            write(folder, "token", token);
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Commands on this machine must be given the token", e);
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), ISO_8859_1).strip();
    }

    /** No header could carry it. */
    private static boolean isDamaged(String token) {
        return token.chars().anyMatch(c -> c < ' ' || c > '~');
    }

    private static void write(Path folder, String name, String token) throws IOException {
        OwnerOnly.write(
                OwnerOnly.createFolders(folder).resolve(name),
                (token + "\n").getBytes(UTF_8),
                StandardCopyOption.ATOMIC_MOVE);
    }

    /** If the file cannot be used, the token lasts until the application stops, and the sign-in link still works. */
    public static String readOrCreate(Path folder, Notices notices) {
        Path file = folder.resolve("token");
        String fresh = RandomText.ofBytes(32);
        try {
            OwnerOnly.createFolders(folder);
            String kept = Files.exists(file) ? read(file) : "";
            if (kept.isEmpty() || isDamaged(kept)) {
                write(folder, "token", fresh);
            }
            if (isDamaged(kept)) {
                notices.raise(
                        "token",
                        "The token in " + file + " was damaged, so there is a new one. Give that to your tools.");
            }
            return read(file);
        } catch (IOException e) {
            notices.raise(
                    "token",
                    "The token cannot be kept in " + file + " (" + e
                            + "), so sign-ins end when the application stops. Set runboard.home to a folder that can be written, or set runboard.token.");
            return fresh;
        }
    }
}
