package dev.runboard.store;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The runs of one data folder. */
public final class FileStore {
    private static final String LOG = ".ndjson";
    private static final String SUMMARY = ".summary.json";
    private static final Pattern RUN_ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    private final Path folder;

    public FileStore(DataFolder folder) {
        this.folder = folder.path();
    }

    /** Ids become file names and path segments, so they are plain. */
    public static boolean isRunId(String id) {
        return RUN_ID.matcher(id).matches();
    }

    public List<String> ids() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(LOG))
                    .map(name -> name.substring(0, name.length() - LOG.length()))
                    .filter(FileStore::isRunId)
                    .toList();
        }
    }

    /** The run's log. Nothing is read or created yet. */
    public RunLog log(String id) {
        return new RunLog(file(id, LOG));
    }

    /** Empty when the run was live at the last stop or its summary is damaged: then the log has the answer. */
    public Optional<RunSummary> summary(String id) {
        try {
            RunSummary summary = Json.read(Files.readAllBytes(file(id, SUMMARY)), RunSummary.class);
            return id.equals(summary.id()) && !summary.live() ? Optional.of(summary) : Optional.empty();
        } catch (IOException | MalformedJsonException e) {
            return Optional.empty();
        }
    }

    public void saveSummary(RunSummary summary) throws IOException {
        OwnerOnly.write(file(summary.id(), SUMMARY), Json.write(summary), StandardCopyOption.ATOMIC_MOVE);
    }

    public void dropSummary(String id) throws IOException {
        Files.deleteIfExists(file(id, SUMMARY));
    }

    private Path file(String id, String ending) {
        if (!isRunId(id)) {
            throw new IllegalArgumentException("Not a run id: " + id);
        }
        return folder.resolve(id + ending);
    }
}
