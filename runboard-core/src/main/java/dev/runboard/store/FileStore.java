package dev.runboard.store;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The runs of one data folder. */
public final class FileStore {
    private static final String LOG = ".ndjson";
    private static final String OUTLINE = ".outline.zip";
    private static final String SUMMARY = ".summary.json";
    private static final String CONTENTS = ".contents.json";
    private static final String EJECTED = ".ejected";
    private static final String ATTACHMENTS = ".attachments";
    private static final String DRAFT = ".draft";
    private static final Pattern RUN_ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    private final DataFolder data;
    private final Path folder;

    public FileStore(DataFolder folder) {
        this.data = folder;
        this.folder = folder.path();
    }

    public DataFolder data() {
        return data;
    }

    /** Ids become file names and path segments, so they are plain. */
    public static boolean isRunId(String id) {
        return RUN_ID.matcher(id).matches();
    }

    public List<String> ids() throws IOException {
        return idsWith(LOG);
    }

    public Set<String> ejectedIds() throws IOException {
        return Set.copyOf(idsWith(EJECTED));
    }

    private List<String> idsWith(String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(ending))
                    .map(name -> name.substring(0, name.length() - ending.length()))
                    .filter(FileStore::isRunId)
                    .toList();
        }
    }

    /** The run's log. Nothing is read or created yet. */
    public RunLog log(String id) {
        return new RunLog(file(id, LOG));
    }

    public OutlineFile outline(String id) {
        return new OutlineFile(file(id, OUTLINE), file(id, LOG));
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

    /** Empty when the file is missing or damaged: then the log has the answer. */
    public Optional<RunContents> contents(String id) {
        try {
            return Optional.of(Json.read(Files.readAllBytes(file(id, CONTENTS)), RunContents.class));
        } catch (IOException | MalformedJsonException e) {
            return Optional.empty();
        }
    }

    public void saveContents(String id, RunContents contents) throws IOException {
        OwnerOnly.write(file(id, CONTENTS), Json.write(contents), StandardCopyOption.ATOMIC_MOVE);
    }

    public void dropSummary(String id) throws IOException {
        Files.deleteIfExists(file(id, SUMMARY));
    }

    public Draft draft(String id) throws IOException {
        return new Draft(file(id, DRAFT), file(id, LOG), file(id, ATTACHMENTS));
    }

    /** For those that a crash left behind. */
    public void deleteDrafts() throws IOException {
        for (String id : idsWith(DRAFT)) {
            Trees.delete(file(id, DRAFT));
        }
    }

    public AttachmentFolder attachments(String id) {
        return new AttachmentFolder(file(id, ATTACHMENTS));
    }

    /** The mark is an empty file, whose time is when the run was ejected. */
    public void markEjected(String id, Instant at) throws IOException {
        OwnerOnly.write(file(id, EJECTED), new byte[0], StandardCopyOption.ATOMIC_MOVE);
        Files.setLastModifiedTime(file(id, EJECTED), FileTime.from(at));
    }

    public void unmarkEjected(String id) throws IOException {
        Files.deleteIfExists(file(id, EJECTED));
    }

    public List<String> ejectedBefore(Instant limit) throws IOException {
        List<String> old = new ArrayList<>();
        for (String id : idsWith(EJECTED)) {
            if (Files.getLastModifiedTime(file(id, EJECTED)).toInstant().isBefore(limit)) {
                old.add(id);
            }
        }
        return old;
    }

    /** Deletes every file of these runs. Their marks go last, so that work cut short is taken up again. */
    public void delete(Collection<String> ids) throws IOException {
        Set<String> doomed = Set.copyOf(ids);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (doomed.contains(name.split("\\.", 2)[0]) && !name.endsWith(EJECTED)) {
                    Trees.delete(file);
                }
            }
        }
        for (String id : doomed) {
            unmarkEjected(id);
        }
    }

    private Path file(String id, String ending) {
        if (!isRunId(id)) {
            throw new IllegalArgumentException("Not a run id: " + id);
        }
        return folder.resolve(id + ending);
    }
}
