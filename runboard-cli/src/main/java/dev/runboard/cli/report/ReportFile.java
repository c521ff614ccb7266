package dev.runboard.cli.report;

import dev.runboard.cli.terminal.CommandFailure;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The file to write. It appears whole or not at all, and an older one stays until then. */
final class ReportFile {
    @FunctionalInterface
    interface Writer<T> {
        T writeTo(OutputStream out) throws IOException;
    }

    private final Path path;

    private ReportFile(Path path) {
        this.path = path;
    }

    /** Refuses a place where writing would do harm. */
    static ReportFile at(Path output, List<Path> inputs) {
        Path path = output.toAbsolutePath().normalize();
        try {
            if (Files.exists(path)) {
                if (!Files.isRegularFile(path)) {
                    throw new CommandFailure(output + " is not a file. Name one, as in -o report.html.");
                }
                path = path.toRealPath();
                for (Path input : inputs) {
                    if (Files.exists(input) && Files.isSameFile(input, path)) {
                        throw new CommandFailure(output + " is one of the files to read. Write the report to another.");
                    }
                }
            }
        } catch (IOException e) {
            throw cannotWrite(output, e);
        }
        return new ReportFile(path);
    }

    <T> T write(Writer<T> writer) {
        File part = path.resolveSibling("." + path.getFileName() + "." + System.nanoTime() + ".part")
                .toFile();
        // This covers Ctrl-C as well as a failure.
        part.deleteOnExit();
        try {
            Path folder = path.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            T result;
            try (OutputStream out = new BufferedOutputStream(new FileOutputStream(part), 1 << 16)) {
                result = writer.writeTo(out);
            }
            Files.move(part.toPath(), path, StandardCopyOption.ATOMIC_MOVE);
            return result;
        } catch (IOException e) {
            throw cannotWrite(path, e);
        }
    }

    private static CommandFailure cannotWrite(Path path, IOException cause) {
        return new CommandFailure(
                "Cannot write " + path + " (" + cause + "). Check the folder's permissions and free space.");
    }
}
