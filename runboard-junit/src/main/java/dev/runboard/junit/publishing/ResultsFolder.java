package dev.runboard.junit.publishing;

import dev.runboard.store.LogFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Keeps {@code <run id>/<publisher>.ndjson}, and {@code <run id>/attachments/<file>}, for a report to be made later. */
final class ResultsFolder implements Destination {
    private final Path folder;
    private final String publisher;

    ResultsFolder(Path folder, String publisher) {
        this.folder = folder;
        this.publisher = publisher;
    }

    @Override
    public boolean answers() {
        return true;
    }

    @Override
    public void append(String runId, byte[] lines) throws Refused {
        Path log = folder.resolve(runId).resolve(publisher + ".ndjson");
        try {
            if (!Files.exists(log)) {
                Files.createDirectories(folder.resolve(runId));
                Files.write(log, LogFormat.header());
            }
            Files.write(log, lines, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    @Override
    public void attach(String runId, String file, byte[] content) throws Refused {
        try {
            Files.write(
                    Files.createDirectories(folder.resolve(runId).resolve("attachments"))
                            .resolve(file),
                    content);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private Refused unwritable(IOException cause) {
        return new Refused(
                "The results cannot be written (" + cause + "). Set runboard.results to a folder that can be.");
    }

    @Override
    public Optional<String> silence() {
        return Optional.of(
                "The results in " + folder + " lack their end, as writing took too long. Raise runboard.exit-seconds.");
    }
}
