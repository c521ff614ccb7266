package dev.runboard.store.files;

import dev.runboard.reducer.OutlineParts;
import dev.runboard.store.AttachedFiles;
import dev.runboard.store.Draft;
import dev.runboard.store.LogBytes;
import dev.runboard.store.OwnerOnly;
import dev.runboard.store.RunId;
import dev.runboard.store.RunStore;
import dev.runboard.store.StoredRun;
import dev.runboard.store.Trees;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The runs of one data folder. Every file of a run begins with its id and a dot. */
final class RunFiles implements RunStore {
    private static final String LOG = ".ndjson";
    private static final String OUTLINE = ".outline.zip";
    private static final String SUMMARY = ".summary.json";
    private static final String CONTENTS = ".contents.json";
    private static final String EJECTED = ".ejected";
    private static final String ATTACHMENTS = ".attachments";
    private static final String DRAFT = ".draft";

    private final Path folder;
    private final Set<String> openDrafts = new HashSet<>();

    /** Counts the files written that an append drops, so that most appends need not look for any. */
    private final AtomicLong filings = new AtomicLong();

    RunFiles(Path folder) {
        this.folder = folder;
    }

    @Override
    public boolean isShared() {
        return false;
    }

    @Override
    public Changed list() throws IOException {
        Set<String> ejected = Set.copyOf(idsWith(EJECTED));
        List<StoredRun> runs = new ArrayList<>();
        for (String id : idsWith(LOG)) {
            runs.add(StoredRun.of(id, logFile(id).size(), summary(id), ejected.contains(id), false));
        }
        return new Changed(0, runs);
    }

    private byte @Nullable [] summary(String id) {
        try {
            return Disk.read(file(id, SUMMARY)).orElse(null);
        } catch (IOException theLogHasTheAnswer) {
            return null;
        }
    }

    @Override
    public Changed changesSince(long revision) {
        return new Changed(revision, List.of());
    }

    @Override
    public void onChange(Runnable listener) {}

    @Override
    public void heard(String id) {}

    @Override
    public LogBytes log(String id) {
        return logFile(id);
    }

    private LogFile logFile(String id) {
        AtomicLong droppedAt = new AtomicLong(-1);
        return new LogFile(id, file(id, LOG), () -> {
            long now = filings.get();
            if (droppedAt.get() != now) {
                for (String ending : List.of(SUMMARY, CONTENTS, EJECTED)) {
                    if (file(id, ending).toFile().isFile()) {
                        Files.deleteIfExists(file(id, ending));
                    }
                }
                droppedAt.set(now);
            }
        });
    }

    @Override
    public AttachedFiles attachments(String id) {
        return new AttachmentFolder(file(id, ATTACHMENTS));
    }

    @Override
    public boolean saveSummary(String id, long end, byte[] summary) throws IOException {
        return saveAt(id, end, SUMMARY, summary);
    }

    @Override
    public void saveContents(String id, long end, byte[] contents) throws IOException {
        saveAt(id, end, CONTENTS, contents);
    }

    @Override
    public Optional<byte[]> contents(String id) throws IOException {
        return Disk.read(file(id, CONTENTS));
    }

    @Override
    public void saveOutline(String id, long end, Map<String, byte[]> parts) throws IOException {
        if (saveAt(id, end, OUTLINE, OutlineZip.pack(parts)) && !Files.exists(file(id, LOG))) {
            // The run was deleted in the meantime.
            Files.deleteIfExists(file(id, OUTLINE));
        }
    }

    @Override
    public OutlineParts outline(String id, List<String> parts) throws IOException {
        LogFile log = logFile(id);
        return new OutlineParts(log.end(), log.size(), OutlineZip.read(file(id, OUTLINE), parts));
    }

    private boolean saveAt(String id, long end, String ending, byte[] content) throws IOException {
        if (!endsAt(id, end)) {
            return false;
        }
        Disk.replace(file(id, ending), content);
        filings.incrementAndGet();
        return true;
    }

    /** With a torn last line, a log ends both at its size and where its whole lines do. */
    private boolean endsAt(String id, long end) throws IOException {
        LogFile log = logFile(id);
        return end > 0 && (log.size() == end || log.end() == end);
    }

    /** The mark is an empty file, whose time is when the run was ejected. */
    @Override
    public boolean markEjected(String id, long end, Instant at) throws IOException {
        if (Files.isRegularFile(file(id, EJECTED))) {
            return endsAt(id, end);
        }
        boolean marked = saveAt(id, end, EJECTED, new byte[0]);
        if (marked) {
            Files.setLastModifiedTime(file(id, EJECTED), FileTime.from(at));
        }
        return marked;
    }

    @Override
    public List<String> ejectedBefore(Instant limit) throws IOException {
        List<String> old = new ArrayList<>();
        for (String id : idsWith(EJECTED)) {
            if (Files.getLastModifiedTime(file(id, EJECTED)).toInstant().isBefore(limit)) {
                old.add(id);
            }
        }
        return old;
    }

    /** The marks go last, so that work cut short is taken up again. */
    @Override
    public Set<String> delete(Collection<String> ids) throws IOException {
        Set<String> doomed =
                ids.stream().filter(id -> Files.exists(file(id, EJECTED))).collect(Collectors.toSet());
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (doomed.contains(name.split("\\.", 2)[0]) && !name.endsWith(EJECTED)) {
                    Trees.delete(file);
                }
            }
        }
        for (String id : doomed) {
            Files.deleteIfExists(file(id, EJECTED));
        }
        return doomed;
    }

    @Override
    public synchronized Draft draft(String id) throws IOException {
        Path place = OwnerOnly.createFolders(file(id, DRAFT));
        openDrafts.add(id);
        return new DraftFolder(id, place, file(id, LOG), file(id, ATTACHMENTS), () -> closed(id));
    }

    private synchronized void closed(String draft) {
        openDrafts.remove(draft);
    }

    @Override
    public synchronized void deleteDrafts() throws IOException {
        for (String id : idsWith(DRAFT)) {
            if (!openDrafts.contains(id)) {
                Trees.delete(file(id, DRAFT));
            }
        }
    }

    private List<String> idsWith(String ending) throws IOException {
        return Disk.namesEnding(folder, ending).stream().filter(RunId::isValid).toList();
    }

    private Path file(String id, String ending) {
        return folder.resolve(RunId.require(id) + ending);
    }
}
