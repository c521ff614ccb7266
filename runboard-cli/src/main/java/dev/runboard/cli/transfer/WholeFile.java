package dev.runboard.cli.transfer;

import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.terminal.CommandFailure;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file that appears whole or not at all, and leaves an older one alone until then. */
public final class WholeFile {
    private WholeFile() {}

    /** Makes the folder, so that a path that cannot work is refused before the work that fills it. */
    public static void prepare(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        try {
            if (folder == null || Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (!Files.isWritable(Files.exists(file) ? file : folder)) {
                throw new IOException("permission is denied");
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    public static void write(Path file, BoardClient.Receiver.Content content) {
        prepare(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device must not be replaced.
                writeTo(file, content);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    private static void replace(Path file, BoardClient.Receiver.Content content) throws IOException {
        Path draft =
                file.resolveSibling(".runboard-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".part");
        try {
            draft.toFile().deleteOnExit();
        } catch (IllegalStateException exitHasBegun) {
            // A run that Ctrl-C has cancelled still gets its files, and the exit waits for them.
        }
        try {
            writeTo(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeTo(Path file, BoardClient.Receiver.Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            content.writeTo(out);
        }
    }

    public static CommandFailure unwritable(Path file, IOException cause) {
        return new CommandFailure(
                file + " cannot be written (" + cause.getMessage() + "). Name another file, or free some space.");
    }
}
